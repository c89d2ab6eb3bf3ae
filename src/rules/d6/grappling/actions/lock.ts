import { attackActionFields } from "../../attacks/attack-action";
import { rollDamage } from "../../attacks/damage";
import { visibilityField } from "../../attacks/precision";
import { defineAction } from "../../game";
import { hitOdds, withWounds } from "../../odds";
import { addGrip, endHold, removeHold, requireHold } from "../hold-changes";
import { holdBetween } from "../holds";
import { holdTargetField } from "../manoeuvre";
import { iconAndTitle, noteOutcome } from "../text";
import { planToHitWithDamage, rollToHit, toHitSchema } from "../to-hit";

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
