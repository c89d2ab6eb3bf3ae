import * as v from "valibot";
import { text } from "../../core/intent";
import type { Terms } from "../../core/sum";
import { takeAssault } from "../attacks/assault";
import { planDamage } from "../attacks/damage";
import { againstDefence } from "../attacks/precision";
import { planTarget, strike } from "../attacks/strike";
import { damageOf, requireWeapon } from "../attacks/weapons";
import type { D6Play } from "../game";
import { planRoll } from "../rolling/pool";
import { makeRoll } from "../rolling/roll";
import { manoeuvring, planManoeuvre } from "./manoeuvre";

/** The fields of the manoeuvres that roll against Defence. */
export const reaching = v.strictObject({ ...manoeuvring.entries, with: v.optional(text) });
type Reaching = v.InferOutput<typeof reaching>;

/** Grappling: Brawling against Defence, or the skill of the weapon that it is done with. */
export function planReach(play: D6Play, intent: Reaching, more: { dice?: Terms; difficulty?: Terms } = {}) {
  const { by, at, cojones } = intent;
  const weapon = intent.with === undefined ? undefined : requireWeapon(play, by, intent.with);
  const assault = planManoeuvre(play, intent, weapon && [weapon.id]);
  const effects = againstDefence(play, intent, at);
  const modifiers = [...assault.modifiers, effects.roll, { dice: more.dice }];
  const roll = planRoll(play, { who: by, key: "attack", skill: weapon?.skill ?? "brawling", cojones, modifiers });
  const target = planTarget(play, at, [...(more.difficulty ?? []), ...effects.difficulty]);
  return { numbers: [roll, target, ...assault.numbers], assault, weapon, roll, target, effects };
}

/** A bare-handed manoeuvre against Defence that does the damage bonus. */
export function planHurtfulReach(play: D6Play, intent: Reaching, difficulty?: Terms) {
  const { by, at, stun } = intent;
  const reach = planReach(play, intent, { difficulty });
  const { assault, roll, target, effects, weapon } = reach;
  if (weapon) play.forbid("d6.grappling.refused.unarmedOnly");
  const terms = [...damageOf(play, play.get(by)), ...assault.bonusDamage, ...effects.damage];
  const damage = planDamage(play, by, at, terms, "", { stun });
  return { ...reach, numbers: [roll, target, damage, ...assault.numbers], damage };
}

/** Takes the action and rolls. True if it hits and no reflex avoids it. */
export function reaches(play: D6Play, { assault, roll, target }: ReturnType<typeof planReach>): boolean {
  takeAssault(play, assault);
  return strike(play, makeRoll(play, roll, target.sum.value).total.value, target) === "hit";
}
