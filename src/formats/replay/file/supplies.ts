import * as v from "valibot";
import { flag, integer, text } from "../../../rules/engine/intent";
import { malformed } from "../../../rules/engine/refusal";
import { RATIONS } from "../../../rules/shared/campaign/rations";
import { derivedId } from "../../../rules/state/ids";
import { findItem, isWeapon } from "../../../rules/state/items";
import { MAX_COUNT } from "../../../rules/state/schema";
import type { Character, Item } from "../../../rules/state/state";

/** The fields of a cast's entry that both games read alike. */
export const suppliesSchema = v.object({
  making: flag,
  rations: v.optional(integer(0, MAX_COUNT)),
  magazines: v.optional(v.record(text, integer(0, MAX_COUNT)), {}),
});

/** A character with their rations, and the spare magazines of each weapon that counts them. */
export function withSupplies(
  character: Character,
  { making, rations, magazines }: v.InferOutput<typeof suppliesSchema>,
): Character {
  const weapons: Item[] = character.items.filter(isWeapon);
  const spares = new Map(
    Object.entries(magazines).map(([alias, count]) => [
      findItem(weapons, alias) ??
        malformed("supplies.refused.notCarried", { who: { text: character.id }, item: { text: alias } }),
      count,
    ]),
  );
  const items = character.items.map((item) => (spares.has(item) ? { ...item, magazines: spares.get(item) } : item));
  const food =
    rations === undefined ? [] : [{ ...RATIONS, id: derivedId(character.id, RATIONS.key), quantity: rations }];
  return { ...character, making: !!making, items: [...items, ...food] };
}
