import * as v from "valibot";
import { malformed } from "../../core/refusal";
import { say } from "../../core/words";
import { defineAction } from "../game";

const time = v.pipe(v.number(), v.finite());

/** In a combat only the rounds move the clock, unless the GM has moved it already, which may be backwards. */
export const wait = defineAction({
  schema: v.strictObject({ seconds: time, from: v.optional(time) }),
  gmOnly: true,
  quiet: true,
  icon: "hourglass-half",
  title: () => say("cdg.action.wait"),
  form: () => [{ type: "number", name: "seconds", label: say("cdg.field.seconds"), min: 0 }],
  plan(play, { seconds, from }) {
    if (from === undefined) {
      if (seconds < 0) malformed("refused.badField", { field: { text: "seconds" }, value: seconds });
      if (play.combat?.round) play.forbid("cdg.refused.waitInCombat");
    }
    return { figures: [], start: from ?? play.time };
  },
  run: (play, { seconds }, { start }) => play.setTime(start + seconds, start),
});
