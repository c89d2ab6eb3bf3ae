import { burnFuses } from "../../shared/explosives/charges";
import { durationText } from "../../shared/time/duration";
import { i18n } from "../../state/text";
import { type Interval, passTime } from "../../shared/time/time";
import { planWait, waitFields, waitSchema } from "../../shared/time/wait";
import { eat } from "../campaign/supplies";
import { type CdgPlay, defineAction } from "../define";
import { bleed, bleedOutWarnings, countsTime } from "../wounds/bleeding";

/** Moves the clock, with all that follows from that. */
export function liveThrough(play: CdgPlay, interval: Interval): void {
  passTime(play, interval, countsTime);
  for (const who of interval.lived) bleed(play, who, interval.seconds);
  eat(play, interval);
  burnFuses(play);
}

/** Outside a combat the GM moves the clock, and wounds bleed for that time. */
export const wait = defineAction({
  schema: waitSchema,
  gmOnly: true,
  quiet: true,
  listsEach: true,
  icon: "hourglass-half",
  title: () => i18n("cdg.action.wait"),
  form: (state) => waitFields(state, countsTime, i18n("cdg.hint.seconds")),
  plan(play, intent) {
    const interval = planWait(play, intent, "cdg.refused.waitInCombat");
    return { numbers: [], warnings: bleedOutWarnings(play, interval), interval };
  },
  run(play, { amount }, { interval }) {
    if (amount) play.note(i18n("time.passed", { time: durationText(interval.seconds) }));
    liveThrough(play, interval);
  },
});
