import { assaultFields, takeAssault } from "../../attacks/assault";
import { defineAction } from "../../game";
import { contestFields, contesting, planContest } from "../contest";
import { requireHold, tighten } from "../holding";
import { gripOf, holdBetween } from "../holds";
import { partnerField } from "../manoeuvre";
import { opposedOdds, rollOpposed } from "../opposed-roll";
import { headingOf, namesOf, tell } from "../words";

/** Pin: it needs a hold, which a failure leaves as it was. */
export const pin = defineAction({
  ...headingOf("pin"),
  schema: contesting,
  form: (state, intent) => [
    partnerField(state, "pin", intent.by),
    ...contestFields(state, "pin", intent),
    ...assaultFields(state, intent),
  ],
  plan(play, intent) {
    const contest = planContest(play, "pin", intent);
    requireHold(play, intent);
    const pinned = gripOf(holdBetween(play, intent.by, intent.at), "pin");
    if (pinned) play.forbid("d6.grappling.refused.alreadyPinned", namesOf(intent));
    return contest;
  },
  run(play, intent, contest) {
    takeAssault(play, contest.assault);
    if (!rollOpposed(play, intent, contest)) return;
    tighten(play, intent, { kind: "pin" });
    tell(play, "pinned", intent);
  },
  odds: (play, plan, knows) => opposedOdds(play, plan, knows),
});
