import { startOfWait, waiting } from "../../core/time";
import { say } from "../../core/words";
import { defineAction } from "../game";
import { bleedingToDeath, bleedSince } from "../wounds/bleeding";

/** Outside a combat the GM moves the clock, and wounds bleed for that time. */
export const wait = defineAction({
  schema: waiting,
  gmOnly: true,
  quiet: true,
  icon: "hourglass-half",
  title: () => say("cdg.action.wait"),
  form: () => [
    { type: "number", name: "seconds", label: say("cdg.field.seconds"), hint: say("cdg.hint.seconds"), min: 0 },
  ],
  plan(play, intent) {
    const start = startOfWait(play, intent, "cdg.refused.waitInCombat");
    return { figures: [], warnings: bleedingToDeath(play, start, start + intent.seconds), start };
  },
  run(play, { seconds }, { start }) {
    play.setTime(start + seconds, start);
    bleedSince(play, start);
  },
});
