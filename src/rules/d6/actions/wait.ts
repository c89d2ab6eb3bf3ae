import { startOfWait, waiting } from "../../core/time";
import { say } from "../../core/words";
import { rollForTheDying } from "../dying";
import { defineAction } from "../game";

/** Time: outside a combat the GM moves the clock. What is timed reads the clock, so it runs out by itself. */
export const wait = defineAction({
  schema: waiting,
  gmOnly: true,
  quiet: true,
  icon: "clock",
  title: () => say("d6.action.wait"),
  form: () => [{ type: "number", name: "seconds", label: say("d6.field.seconds"), hint: say("d6.hint.wait"), min: 0 }],
  plan: (play, intent) => ({ figures: [], start: startOfWait(play, intent, "d6.refused.waitInCombat") }),
  run(play, { seconds, from }, { start }) {
    if (from === undefined) play.note(say("d6.note.waited", { seconds }));
    play.setTime(start + seconds, start);
    rollForTheDying(play, start);
  },
});
