import { assaultFields } from "../../attacks/assault";
import { inflict } from "../../attacks/damage";
import { visibilityField } from "../../attacks/precision";
import { defineAction } from "../../game";
import { hitOdds, withWounds } from "../../odds";
import { dropHold, endHold, requireHold, tighten } from "../holding";
import { holdBetween } from "../holds";
import { partnerField } from "../manoeuvre";
import { planHurtfulReach, reaches, reaching } from "../reach";
import { headingOf, tell } from "../words";

/** Lock: a holder who misses loses the hold. A held character who hits reverses it, and risks nothing. */
export const lock = defineAction({
  ...headingOf("lock"),
  schema: reaching,
  form: (state, intent) => [
    partnerField(state, "lock", intent.by),
    visibilityField(state),
    ...assaultFields(state, intent),
  ],
  plan(play, intent) {
    const reach = planHurtfulReach(play, intent);
    const reversed = holdBetween(play, intent.at, intent.by);
    if (reversed) play.dependOn(reversed.mark);
    else requireHold(play, intent);
    return { ...reach, reversed };
  },
  run(play, intent, plan) {
    if (!reaches(play, plan)) {
      const hold = holdBetween(play, intent.by, intent.at);
      if (hold) endHold(play, hold, "free", { rule: "lock", origin: "text" });
      return;
    }
    if (plan.reversed) {
      dropHold(play, plan.reversed);
      tell(play, "reversed", intent, { tone: "plain", source: { rule: "lock", origin: "ruling" } });
    }
    tell(play, "locked", intent);
    tighten(play, intent, { kind: "lock", pain: inflict(play, plan.damage).rolled });
  },
  odds: (play, { roll, target, damage }, knows) => [withWounds(play, hitOdds(play, roll, target), damage, knows)],
});
