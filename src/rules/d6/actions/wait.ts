import { burnFuses } from "../../shared/explosives/charges";
import { eatRations } from "../../shared/campaign/rations";
import { durationText } from "../../shared/time/duration";
import type { Id } from "../../state/state";
import { i18n } from "../../state/text";
import { type Interval, passTime } from "../../shared/time/time";
import { planWait, waitFields, waitSchema } from "../../shared/time/wait";
import { rollForTheDying } from "../wounds/dying";
import { countsTime, woundLevel } from "../wounds/wounds";
import { type D6Play, defineAction } from "../define";
import { gripOf, holdsOn } from "../grappling/holds";

/** Time: it doesn't pass over a stranglehold, which goes round by round. */
export function requireNoStrangle(play: D6Play, lived: readonly Id[]): void {
  const strangle = lived.flatMap((who) => holdsOn(play, who)).find((hold) => gripOf(hold, "strangle"));
  if (strangle) play.forbid("d6.refused.waitStrangled", { by: { who: strangle.holder }, at: { who: strangle.held } });
}

/** Moves the clock, with all that follows from that. */
export function liveThrough(play: D6Play, interval: Interval): void {
  passTime(play, interval, countsTime);
  rollForTheDying(play);
  eatRations(play, interval, (who) => woundLevel(play.get(who)) !== "dead");
  burnFuses(play);
}

/** Time: outside a combat the GM moves the clock. */
export const wait = defineAction({
  schema: waitSchema,
  gmOnly: true,
  quiet: true,
  listsEach: true,
  icon: "clock",
  title: () => i18n("d6.action.wait"),
  form: (state) => waitFields(state, countsTime, i18n("d6.hint.wait")),
  plan(play, intent) {
    const interval = planWait(play, intent, "d6.refused.waitInCombat");
    if (intent.from === undefined) requireNoStrangle(play, interval.lived);
    return { numbers: [], interval };
  },
  run(play, { from, amount }, { interval }) {
    const { seconds } = interval;
    if (from === undefined)
      play.note(amount ? i18n("time.passed", { time: durationText(seconds) }) : i18n("d6.note.waited", { seconds }));
    liveThrough(play, interval);
  },
});
