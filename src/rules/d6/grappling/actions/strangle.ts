import { assaultFields } from "../../attacks/assault";
import { visibilityField } from "../../attacks/precision";
import { defineAction } from "../../game";
import { hitOdds, withWounds } from "../../odds";
import { term } from "../../settings";
import { tighten } from "../holding";
import { gripOf, holdBetween } from "../holds";
import { targetField } from "../manoeuvre";
import { choke } from "../pressure";
import { planHurtfulReach, reaches, reaching } from "../reach";
import { headingOf, tell } from "../words";

/** Strangle: an attack at the neck, which takes a hold if there was none. */
export const strangle = defineAction({
  ...headingOf("strangle"),
  schema: reaching,
  form: (state, intent) => [targetField, visibilityField(state), ...assaultFields(state, intent)],
  plan: (play, intent) => planHurtfulReach(play, intent, [term(play.settings, "neck")]),
  run(play, intent, plan) {
    if (!reaches(play, plan)) return;
    const gasps = gripOf(holdBetween(play, intent.by, intent.at), "strangle")?.gasps ?? 0;
    tighten(play, intent, { kind: "strangle", gasps });
    tell(play, "strangling", intent);
    choke(play, intent, plan.damage, true);
  },
  odds: (play, { roll, target, damage }, knows) => [withWounds(play, hitOdds(play, roll, target), damage, knows)],
});
