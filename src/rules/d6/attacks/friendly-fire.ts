import { impossible, malformed } from "../../engine/refusal";
import { i18n, secretWord } from "../../state/text";
import type { D6Play } from "../define";
import { SETTINGS, term } from "../settings";
import { planDamage, rollDamage } from "../wounds/damage";
import { type AttackOnTarget, type AttackRule, valueForTarget } from "./rule";
import { damageOf, isRanged, weaponOfIntent } from "./weapons";

/**
 * The cover that an ally gives a target: the least, unless the GM says more. Among several targets, 0 is for one whom
 * the ally doesn't cover.
 */
export const coverOf = (play: D6Play, attack: AttackOnTarget) =>
  attack.intent.ally !== undefined && isRanged(attack.weapon)
    ? (valueForTarget(attack, "cover") ?? play.settings.leastCover)
    : 0;

/** Friendly fire: an ally in the way is cover against shots. */
export const friendlyFireRule: AttackRule = {
  fields(state, { by, second, ally }, weapon) {
    if (![weapon, weaponOfIntent(state, { by, with: second })].some(isRanged)) return [];
    const { leastCover: least, mostCover: most } = state.settings;
    const [label, hint] = [i18n("d6.term.cover"), i18n("d6.hint.cover", { least, most })];
    return [
      { type: "character", name: "ally", label: i18n("d6.field.ally"), optional: true, more: true },
      !!ally && { type: "number", name: "cover", label, hint, min: least, max: most, placeholder: least, more: true },
    ];
  },
  modifiers(play, attack) {
    const { by, at, ally, second } = attack.intent;
    if (ally === undefined) {
      return attack.intent.cover ? malformed("refused.missingField", { field: { text: "ally" } }) : {};
    }
    if ([by, ...at].includes(play.get(ally).id)) impossible("d6.refused.notAnAlly", { who: { who: ally } });
    const weapons = [attack.intent.with, second].map((each) => weaponOfIntent(play, { by, with: each }));
    if (!weapons.some(isRanged)) impossible("d6.refused.onlyShots");
    const value = coverOf(play, attack);
    if (!isRanged(attack.weapon) || (!value && at.length > 1)) return {};
    const { leastCover: least, mostCover: most } = play.settings;
    if (value < least || value > most) play.forbid("d6.refused.cover", { value, least, most });
    return { difficulty: [term(play.settings, "cover", value, i18n("d6.from.cover", { who: { who: ally } }))] };
  },
};

/** Friendly fire: a miss by no more than the cover hits the ally, once for each roll, for the weapon's plain damage. */
export function resolveFriendlyFire(
  play: D6Play,
  misses: readonly { attack: AttackOnTarget; margin: number }[],
  suffix: string,
): void {
  const stray = misses.find(({ attack, margin }) => margin <= coverOf(play, attack));
  const who = stray?.attack.intent.ally;
  if (!stray || who === undefined) return;
  const { intent, weapon } = stray.attack;
  const text = i18n("d6.note.friendlyFire", { who: { who }, margin: secretWord("total", intent.by, stray.margin) });
  play.note(text, { who, tone: "bad", source: SETTINGS.cover });
  rollDamage(
    play,
    planDamage(play, intent.by, who, damageOf(play, play.get(intent.by), weapon), suffix, {
      namesVictim: true,
      circumstances: { weapon: weapon?.id },
    }),
  );
}
