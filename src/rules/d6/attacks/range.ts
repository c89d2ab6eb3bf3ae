import { nameOfItem } from "../../core/items";
import { say } from "../../core/words";
import type { Weapon } from "../character";
import { term } from "../figures";
import type { D6State } from "../game";
import type { AttackRule } from "./rule";

/** Range: point blank is the same for every weapon, and the other bands are its own. Short, if nobody measured. */
function bandOf({ settings }: D6State, weapon: Weapon, metres?: number) {
  if (metres === undefined) return "shortRange";
  if (metres < settings.pointBlankMetres) return "pointBlank";
  if (metres <= weapon.short) return "shortRange";
  return metres <= weapon.medium ? "mediumRange" : "longRange";
}

export const range: AttackRule = {
  fields(_state, { at }, weapon) {
    if (!weapon || weapon.melee || at === undefined) return [];
    const hint = say("d6.hint.range", { short: weapon.short, medium: weapon.medium, long: weapon.long });
    return [{ type: "distance", name: "range", to: at, label: say("d6.field.range"), hint }];
  },
  modifiers(play, { range: metres }, weapon) {
    if (!weapon || weapon.melee) return {};
    if (metres !== undefined && metres > weapon.long) {
      play.forbid("d6.refused.outOfRange", { weapon: nameOfItem(weapon), long: weapon.long, metres });
    }
    return { difficulty: [term(play.settings, bandOf(play, weapon, metres))] };
  },
};
