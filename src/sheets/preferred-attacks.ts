import { activeRuleset } from "../models/world/settings";
import { localizeText, t } from "../platform/language";
import { allAttacksOf } from "../rules/shared/squads/tactics";
import type { Character, State } from "../rules/state/state";
import { choice } from "./form/field-types";
import type { SheetFields } from "./form/fields";

/** A list for each attack that an NPC prefers, and one more to add another. */
export function preferredAttackFields(
  fields: SheetFields,
  actor: Actor.Implementation,
  state: State,
  character: Character,
) {
  const attacks = allAttacksOf(activeRuleset().tactics, state, character);
  const choices = [...new Map(attacks.map(({ id, label }) => [id, localizeText(label)]))];
  const prefers = character.prefers ?? [];
  return [...prefers, ""].map((id, index) => {
    const gone = id && !attacks.some((each) => each.id === id) ? [[id, t("name.gone")] as const] : [];
    const type = choice([["", t("squad.prefers.usual")], ...choices, ...gone]);
    const field = fields.custom(
      `prefers.${index}`,
      id,
      type,
      t("squad.prefers.label", { number: index + 1 }),
      (chosen) =>
        actor.update({ system: { prefers: [...new Set(prefers.toSpliced(index, 1, chosen))].filter(Boolean) } }),
    );
    return Object.assign(field, { hint: t("squad.prefers.hint") });
  });
}
