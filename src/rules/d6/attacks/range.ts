import type { DialogField } from "../../core/action";
import { nameOfItem } from "../../core/items";
import { i18n } from "../../core/text";
import type { Weapon } from "../character";
import type { D6State } from "../game";
import type { Posture } from "../marks";
import { idsIn } from "../phrases";
import { postureOf } from "../postures";
import { term } from "../settings";
import { overProne } from "./precision";
import { valueFor, type AttackRule } from "./rule";
import { isRanged, weaponIn } from "./weapons";

/** Range: point blank is the same for every weapon, and the other bands are its own. Short, if nobody measured. */
function bandOf({ settings }: D6State, weapon: Weapon, metres?: number) {
  if (metres === undefined) return "shortRange";
  if (metres < settings.pointBlankMetres) return "pointBlank";
  if (metres <= weapon.short) return "shortRange";
  return metres <= weapon.medium ? "mediumRange" : "longRange";
}

/** Postures: somebody prone is an easy mark from close by, and a hard one from afar. */
function postureFigure(posture: Posture, band: ReturnType<typeof bandOf>) {
  if (posture === "standing") return undefined;
  if (posture !== "prone") return `${posture}Target` as const;
  if (band === "shortRange") return undefined;
  return band === "pointBlank" ? "proneNear" : "proneFar";
}

/** Where the target is, and how it stands. */
export const range: AttackRule = {
  fields(state, { by, at, second }, first) {
    const weapon = [first, weaponIn(state, { by, with: second })].find(isRanged);
    if (!weapon) return [];
    const hint = i18n("d6.hint.range", { short: weapon.short, medium: weapon.medium, long: weapon.long });
    const targets = idsIn(at);
    return targets.map((to, index): DialogField => {
      const label = targets.length > 1 ? i18n("d6.field.rangeTo", { who: { who: to } }) : i18n("d6.field.range");
      return { type: "distance", name: "range", index, to, label, ...(index === targets.length - 1 && { hint }) };
    });
  },
  effect(play, blow) {
    const { intent, weapon, at } = blow;
    if (!weapon || weapon.melee) return { roll: overProne(play, intent.by, at) };
    const metres = valueFor(blow, "range");
    if (metres !== undefined && metres > weapon.long) {
      play.forbid("d6.refused.outOfRange", { weapon: nameOfItem(weapon), long: weapon.long, metres });
    }
    const band = bandOf(play, weapon, metres);
    const posture = postureFigure(postureOf(play.get(at)), band);
    return { difficulty: [term(play.settings, band), posture && term(play.settings, posture)] };
  },
};
