import { impossible, malformed } from "../../engine/refusal";
import { dispositionOf } from "../../knowledge/who-is-there";
import { distanceBetween } from "../../map/geometry";
import { isWalledOff, isWithinReach, positionOf } from "../../map/places";
import { membersOf } from "../../shared/turns/rounds";
import { roundOf } from "../../shared/turns/turn-order";
import { type Id, isVehicle } from "../../state/state";
import { i18n, secretWord } from "../../state/text";
import { GAME } from "../basics";
import type { D6Character } from "../character";
import type { D6Play, D6State } from "../define";
import { toIdList } from "../fields";
import { holdsBy, holdsOn } from "../grappling/holds";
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

/** Friendly fire: the shooter's ally who holds the target, is held by them, or else is nearest within their reach. */
export function allyInTheWay(state: D6State, by: Id, at: Id): Id | undefined {
  const [shooter, there] = [state.find(by), positionOf(state, at)];
  const side = shooter && dispositionOf(shooter);
  const isAlly = (other?: D6Character): other is D6Character =>
    !!other &&
    ![by, at].includes(other.id) &&
    dispositionOf(other) === side &&
    !other.hidden &&
    !isVehicle(other) &&
    !GAME.isGone(other);
  if (!side || side === "neutral") return undefined;
  const wrestling = [...holdsOn(state, at).map(({ holder }) => holder), ...holdsBy(state, at).map(({ held }) => held)];
  const inAHold = wrestling.find((who) => isAlly(state.find(who)));
  if (inAHold || !there) return inAHold;
  const others = roundOf(state, by) ? membersOf(state) : state.everyone();
  const near = others.filter(isAlly).flatMap(({ id }) => {
    const position = positionOf(state, id);
    const isBeside = position && isWithinReach(state, position, there) && !isWalledOff(state, position, there);
    return isBeside ? { id, metres: distanceBetween(position, there) } : [];
  });
  return near.sort((a, b) => a.metres - b.metres)[0]?.id;
}

/** Friendly fire: an ally in the way is cover against shots. */
export const friendlyFireRule: AttackRule = {
  fields(state, { by, at, second, ally }, weapon) {
    if (![weapon, weaponOfIntent(state, { by, with: second })].some(isRanged)) return [];
    const { leastCover: least, mostCover: most } = state.settings;
    const [label, hint] = [i18n("d6.term.cover"), i18n("d6.hint.cover", { least, most })];
    const [target, another] = toIdList(at);
    const initial = by && target && !another ? allyInTheWay(state, by, target) : undefined;
    return [
      { type: "character", name: "ally", label: i18n("d6.field.ally"), optional: true, initial, more: !initial },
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
