import type { RangeBand } from "../../dice/modifiers/modifier";
import type { DialogField } from "../../engine/action";
import { nameOfItem } from "../../state/items";
import { markOf } from "../../state/state";
import { i18n } from "../../state/text";
import type { Weapon } from "../character";
import { type Posture, postureOf } from "../defence/defence";
import type { D6State } from "../define";
import { toIdList } from "../fields";
import { term } from "../settings";
import { overProneModifiers } from "./precision";
import type { AttackOnTarget, AttackRule } from "./rule";
import { isRanged, weaponOfIntent } from "./weapons";

/** Range: point blank is the same for every weapon, and the other bands are its own. Short, if nobody measured. */
function bandOf({ settings }: D6State, weapon: Weapon, metres?: number) {
  if (metres === undefined) return "shortRange";
  if (metres < settings.pointBlankMetres) return "pointBlank";
  if (metres <= weapon.short) return "shortRange";
  return metres <= weapon.medium ? "mediumRange" : "longRange";
}

const MODIFIER_BANDS = { pointBlank: "short", shortRange: "short", mediumRange: "medium", longRange: "long" } as const;

/** The range of a shot, as an item's modifiers name it. A blow has none. */
export const modifierBandsOf = (state: D6State, attack: AttackOnTarget): RangeBand[] =>
  isRanged(attack.weapon) ? [MODIFIER_BANDS[bandOf(state, attack.weapon, attack.shot?.metres)]] : [];

/** Postures: the setting that modifies a shot. Somebody prone is easy to hit from close by, and hard from afar. */
function postureSetting(posture: Posture, band: ReturnType<typeof bandOf>) {
  if (posture === "standing") return undefined;
  if (posture !== "prone") return `${posture}Target` as const;
  if (band === "shortRange") return undefined;
  return band === "pointBlank" ? "proneNear" : "proneFar";
}

/** What the target's distance and posture do to an attack. */
export const rangeRule: AttackRule = {
  fields(state, { by, at, second }, first) {
    const weapon = [first, weaponOfIntent(state, { by, with: second })].find(isRanged);
    if (!weapon) return [];
    const hint = i18n("d6.hint.range", { short: weapon.short, medium: weapon.medium, long: weapon.long });
    const targets = toIdList(at);
    return targets.map((to, index): DialogField => {
      const label = targets.length > 1 ? i18n("d6.field.rangeTo", { who: { who: to } }) : i18n("d6.field.range");
      return { type: "distance", name: "range", index, to, label, ...(index === targets.length - 1 && { hint }) };
    });
  },
  modifiers(play, attack) {
    const { intent, weapon, at } = attack;
    if (!weapon || weapon.melee) return { roll: overProneModifiers(play, intent.by, at) };
    const metres = attack.shot?.metres;
    if (metres !== undefined && metres > weapon.long) {
      play.forbid("d6.refused.outOfRange", { weapon: nameOfItem(weapon), long: weapon.long, metres });
    }
    const band = bandOf(play, weapon, metres);
    const target = play.get(at);
    const posture = postureSetting(postureOf(target), band);
    // Running crouched has the running in it already.
    const ran = !!markOf(target, "ran") && posture !== "runningTarget" && term(play.settings, "ranTarget");
    return { difficulty: [term(play.settings, band), posture && term(play.settings, posture), ran] };
  },
};
