import { passTime } from "../../core/time";
import { affectedField, planWait, waiting } from "../../core/wait";
import { say } from "../../core/words";
import { defineAction } from "../game";
import { bleed, bleedingToDeath, countsTime } from "../wounds/bleeding";

/** Outside a combat the GM moves the clock, and wounds bleed for that time. */
export const wait = defineAction({
  schema: waiting,
  gmOnly: true,
  quiet: true,
  icon: "hourglass-half",
  title: () => say("cdg.action.wait"),
  form: (state) => [
    { type: "number", name: "seconds", label: say("cdg.field.seconds"), hint: say("cdg.hint.seconds"), min: 0 },
    affectedField(state, countsTime),
  ],
  plan(play, intent) {
    const interval = planWait(play, intent, "cdg.refused.waitInCombat");
    return { figures: [], warnings: bleedingToDeath(play, interval), interval };
  },
  run(play, { seconds }, { interval }) {
    passTime(play, interval, countsTime);
    for (const who of interval.lived) bleed(play, who, seconds);
  },
});
