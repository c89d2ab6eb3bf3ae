import { impossible, malformed } from "../../core/refusal";
import { i18n } from "../../core/text";
import type { D6Play } from "../game";
import { SETTINGS, term } from "../settings";
import { inflict, planDamage } from "./damage";
import { valueFor, type AttackRule, type Blow } from "./rule";
import { damageOf, isRanged, weaponIn } from "./weapons";

/** The least, unless the GM says more. Among several targets, 0 is for one whom the ally doesn't cover. */
export const coverOf = (play: D6Play, blow: Blow) =>
  blow.intent.ally !== undefined && isRanged(blow.weapon) ? (valueFor(blow, "cover") ?? play.settings.leastCover) : 0;

/** Friendly fire: an ally in the way is cover against shots. */
export const friendlyFire: AttackRule = {
  fields(state, { by, second, ally }, weapon) {
    if (![weapon, weaponIn(state, { by, with: second })].some(isRanged)) return [];
    const { leastCover: least, mostCover: most } = state.settings;
    const [label, hint] = [i18n("d6.term.cover"), i18n("d6.hint.cover", { least, most })];
    return [
      { type: "character", name: "ally", label: i18n("d6.field.ally"), optional: true, more: true },
      !!ally && { type: "number", name: "cover", label, hint, min: least, max: most, placeholder: least, more: true },
    ];
  },
  effect(play, blow) {
    const { by, at, ally, second } = blow.intent;
    if (ally === undefined) {
      return blow.intent.cover ? malformed("refused.missingField", { field: { text: "ally" } }) : {};
    }
    if ([by, ...at].includes(play.get(ally).id)) impossible("d6.refused.notAnAlly", { who: { who: ally } });
    const weapons = [blow.intent.with, second].map((each) => weaponIn(play, { by, with: each }));
    if (!weapons.some(isRanged)) impossible("d6.refused.onlyShots");
    const value = coverOf(play, blow);
    if (!isRanged(blow.weapon) || (!value && at.length > 1)) return {};
    const { leastCover: least, mostCover: most } = play.settings;
    if (value < least || value > most) play.forbid("d6.refused.cover", { value, least, most });
    return { difficulty: [term(play.settings, "cover", value, i18n("d6.from.cover", { who: { who: ally } }))] };
  },
};

/** Friendly fire: a miss by no more than the cover hits the ally, once for each roll, for the weapon's plain damage. */
export function strayIntoAlly(play: D6Play, misses: readonly { blow: Blow; margin: number }[], suffix: string): void {
  const stray = misses.find(({ blow, margin }) => margin <= coverOf(play, blow));
  const who = stray?.blow.intent.ally;
  if (!stray || who === undefined) return;
  const { intent, weapon } = stray.blow;
  const text = i18n("d6.note.friendlyFire", { who: { who }, margin: stray.margin });
  play.note(text, { who, tone: "bad", source: SETTINGS.cover });
  inflict(play, planDamage(play, intent.by, who, damageOf(play, play.get(intent.by), weapon), suffix, { named: true }));
}
