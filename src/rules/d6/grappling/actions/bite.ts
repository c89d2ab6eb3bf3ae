import { assaultFields } from "../../attacks/assault";
import { inflict } from "../../attacks/damage";
import { preciseFields } from "../../attacks/precision";
import { defineAction } from "../../game";
import { hitOdds, withWounds } from "../../odds";
import { targetField } from "../manoeuvre";
import { planHurtfulReach, reaches, reaching } from "../reach";
import { headingOf } from "../words";

/** Bite: the damage bonus, with or without a hold. */
export const bite = defineAction({
  ...headingOf("bite"),
  schema: reaching,
  form: (state, intent) => [targetField, ...preciseFields(state), ...assaultFields(state, intent)],
  plan: (play, intent) => planHurtfulReach(play, intent),
  run(play, _intent, plan) {
    if (reaches(play, plan)) inflict(play, plan.damage);
  },
  odds: (play, { roll, target, damage }, knows) => [withWounds(play, hitOdds(play, roll, target), damage, knows)],
});
