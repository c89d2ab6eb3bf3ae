import { attackActionFields, takeAttackAction } from "../../attacks/attack-action";
import { visibilityField } from "../../attacks/precision";
import { defineAction } from "../../define";
import { hitOdds, withWounds } from "../../odds";
import { opposedOdds } from "../../rolling/opposed";
import { rollDamage } from "../../wounds/damage";
import { addGrip, endHold, removeHold, requireHold } from "../hold-changes";
import { gripOf, holdBetween } from "../holds";
import { holdTargetField } from "../manoeuvre";
import { opposedFields, opposedSchema, planOpposed, rollOpposed } from "../opposed";
import { iconAndTitle, noteOutcome, pairParams } from "../text";
import { planToHitWithDamage, rollToHit, toHitSchema } from "../to-hit";

/** Pin: it needs a hold, which a failure leaves as it was. */
export const pin = defineAction({
  ...iconAndTitle("pin"),
  schema: opposedSchema,
  form: (state, intent) => [
    holdTargetField(state, "pin", intent.by),
    ...opposedFields(state, "pin", intent),
    ...attackActionFields(state, intent),
  ],
  plan(play, intent) {
    const opposed = planOpposed(play, "pin", intent);
    requireHold(play, intent);
    const pinned = gripOf(holdBetween(play, intent.by, intent.at), "pin");
    if (pinned) play.forbid("d6.grappling.refused.alreadyPinned", pairParams(intent));
    return opposed;
  },
  run(play, intent, opposed) {
    takeAttackAction(play, opposed.attackAction);
    if (!rollOpposed(play, intent, opposed)) return;
    addGrip(play, intent, { kind: "pin" });
    noteOutcome(play, "pinned", intent);
  },
  odds: (play, plan, knows) => opposedOdds(play, plan, knows),
});

/** Lock: a holder who misses loses the hold. A held character who hits reverses it, and risks nothing. */
export const lock = defineAction({
  ...iconAndTitle("lock"),
  schema: toHitSchema,
  form: (state, intent) => [
    holdTargetField(state, "lock", intent.by),
    visibilityField(state),
    ...attackActionFields(state, intent),
  ],
  plan(play, intent) {
    const toHit = planToHitWithDamage(play, intent);
    const reversed = holdBetween(play, intent.at, intent.by);
    if (!reversed) requireHold(play, intent);
    return { ...toHit, reversed };
  },
  run(play, intent, plan) {
    if (!rollToHit(play, plan)) {
      const hold = holdBetween(play, intent.by, intent.at);
      if (hold) endHold(play, hold, "free", { rule: "lock", origin: "text" });
      return;
    }
    if (plan.reversed) {
      removeHold(play, plan.reversed);
      noteOutcome(play, "reversed", intent, { tone: "plain", source: { rule: "lock", origin: "ruling" } });
    }
    noteOutcome(play, "locked", intent);
    addGrip(play, intent, { kind: "lock", pain: rollDamage(play, plan.damage).rolled });
  },
  odds: (play, { roll, target, damage }, knows) => [withWounds(play, hitOdds(play, roll, target), damage, knows)],
});
