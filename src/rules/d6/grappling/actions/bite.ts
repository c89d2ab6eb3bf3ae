import { attackActionFields } from "../../attacks/attack-action";
import { rollDamage } from "../../attacks/damage";
import { precisionFields } from "../../attacks/precision";
import { defineAction } from "../../game";
import { hitOdds, withWounds } from "../../odds";
import { targetField } from "../manoeuvre";
import { iconAndTitle } from "../text";
import { planToHitWithDamage, rollToHit, toHitSchema } from "../to-hit";

/** Bite: the damage bonus, with or without a hold. */
export const bite = defineAction({
  ...iconAndTitle("bite"),
  schema: toHitSchema,
  form: (state, intent) => [targetField, ...precisionFields(state), ...attackActionFields(state, intent)],
  plan: (play, intent) => planToHitWithDamage(play, intent),
  run(play, _intent, plan) {
    if (rollToHit(play, plan)) rollDamage(play, plan.damage);
  },
  odds: (play, { roll, target, damage }, knows) => [withWounds(play, hitOdds(play, roll, target), damage, knows)],
});
