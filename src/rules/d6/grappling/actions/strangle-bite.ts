import { attackActionFields } from "../../attacks/attack-action";
import { precisionFields, visibilityField } from "../../attacks/precision";
import { defineAction } from "../../define";
import { hitOdds, withWounds } from "../../odds";
import { term } from "../../settings";
import { rollDamage } from "../../wounds/damage";
import { applyStrangle } from "../grip-damage";
import { addGrip } from "../hold-changes";
import { gripOf, holdBetween } from "../holds";
import { targetField } from "../manoeuvre";
import { iconAndTitle, noteOutcome } from "../text";
import { planToHitWithDamage, rollToHit, toHitSchema } from "../to-hit";

/** Strangle: an attack at the neck, which takes a hold if there was none. */
export const strangle = defineAction({
  ...iconAndTitle("strangle"),
  schema: toHitSchema,
  form: (state, intent) => [targetField, visibilityField(state), ...attackActionFields(state, intent)],
  plan: (play, intent) => planToHitWithDamage(play, intent, [term(play.settings, "neck")]),
  run(play, intent, plan) {
    if (!rollToHit(play, plan)) return;
    const gasps = gripOf(holdBetween(play, intent.by, intent.at), "strangle")?.gasps ?? 0;
    addGrip(play, intent, { kind: "strangle", gasps });
    noteOutcome(play, "strangling", intent);
    applyStrangle(play, intent, plan.damage, true);
  },
  odds: (play, { roll, target, damage }, knows) => [withWounds(play, hitOdds(play, roll, target), damage, knows)],
});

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
