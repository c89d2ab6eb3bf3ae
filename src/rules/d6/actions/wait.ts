import * as v from "valibot";
import { malformed } from "../../core/refusal";
import { say } from "../../core/words";
import { rollForTheDying } from "../dying";
import { defineAction } from "../game";

const time = v.pipe(v.number(), v.minValue(-Number.MAX_SAFE_INTEGER), v.maxValue(Number.MAX_SAFE_INTEGER));

/** Time: outside a combat the GM moves the clock. What is timed reads the clock, so it runs out by itself. */
export const wait = defineAction({
  schema: v.strictObject({ seconds: time, from: v.optional(time) }),
  gmOnly: true,
  quiet: true,
  icon: "clock",
  title: () => say("d6.action.wait"),
  form: () => [{ type: "number", name: "seconds", label: say("d6.field.seconds"), hint: say("d6.hint.wait"), min: 0 }],
  plan(play, { seconds, from }) {
    if (from !== undefined) return { figures: [] };
    if (seconds < 0) malformed("refused.badField", { field: { text: "seconds" }, value: seconds });
    if (play.combat?.round) play.forbid("d6.refused.waitInCombat");
    return { figures: [] };
  },
  run(play, intent) {
    const { seconds, from = play.time } = intent;
    if (intent.from === undefined) play.note(say("d6.note.waited", { seconds }));
    play.setTime(from + seconds, from);
    rollForTheDying(play, from);
  },
});
