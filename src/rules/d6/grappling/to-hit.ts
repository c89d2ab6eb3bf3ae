import * as v from "valibot";
import type { Terms } from "../../dice/sum";
import { text } from "../../engine/intent";
import { takeAttackAction } from "../attacks/attack-action";
import { isVital, manoeuvreModifiers } from "../attacks/precision";
import { planTarget, resolveHit } from "../attacks/targets";
import { damageOf, requireWeapon } from "../attacks/weapons";
import type { D6Play } from "../define";
import { planRoll } from "../rolling/pool";
import { makeRoll } from "../rolling/roll";
import { planDamage } from "../wounds/damage";
import { manoeuvreSchema, planManoeuvre } from "./manoeuvre";

/** The fields of the manoeuvres that roll against Defence. */
export const toHitSchema = v.strictObject({ ...manoeuvreSchema.entries, with: v.optional(text) });
type ToHitIntent = v.InferOutput<typeof toHitSchema>;

/** Grappling: Brawling against Defence, or the skill of the weapon that it is done with. */
export function planToHit(play: D6Play, intent: ToHitIntent, more: { dice?: Terms; difficulty?: Terms } = {}) {
  const { by, at, cojones } = intent;
  const weapon = intent.with === undefined ? undefined : requireWeapon(play, by, intent.with);
  const attackAction = planManoeuvre(play, intent, weapon && [weapon.id]);
  const situation = manoeuvreModifiers(play, intent, at);
  const modifiers = [...attackAction.modifiers, situation.roll, { dice: more.dice }];
  const roll = planRoll(play, {
    who: by,
    key: "attack",
    skill: weapon?.skill ?? "brawling",
    cojones,
    modifiers,
    circumstances: { weapon: weapon?.id },
  });
  const target = planTarget(play, at, [...(more.difficulty ?? []), ...situation.difficulty]);
  return { numbers: [roll, target, ...attackAction.numbers], attackAction, weapon, roll, target, situation };
}

/** A bare-handed manoeuvre against Defence that does the damage bonus. */
export function planToHitWithDamage(play: D6Play, intent: ToHitIntent, difficulty?: Terms) {
  const { by, at, stun } = intent;
  const toHit = planToHit(play, intent, { difficulty });
  const { attackAction, roll, target, situation, weapon } = toHit;
  if (weapon) play.forbid("d6.grappling.refused.unarmedOnly");
  const terms = [...damageOf(play, play.get(by)), ...attackAction.bonusDamage, ...situation.damage];
  const options = { stun, vital: isVital(intent.location), bite: play.intent.do === "bite" };
  const damage = planDamage(play, by, at, terms, "", options);
  return { ...toHit, numbers: [roll, target, damage, ...attackAction.numbers], damage };
}

/** Takes the action and rolls. True if it hits and no reflex avoids it. */
export function rollToHit(play: D6Play, { attackAction, roll, target }: ReturnType<typeof planToHit>): boolean {
  takeAttackAction(play, attackAction);
  return resolveHit(play, makeRoll(play, roll, target.sum.value).total.value, target) === "hit";
}
