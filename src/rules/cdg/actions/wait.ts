import * as v from "valibot";
import { malformed } from "../../core/refusal";
import { say } from "../../core/words";
import { defineAction } from "../game";
import { bleedingToDeath, bleedSince } from "../wounds/bleeding";

const time = v.pipe(v.number(), v.finite());

/** In a combat only the rounds move the clock, unless the GM has moved it already, which may be backwards. */
export const wait = defineAction({
  schema: v.strictObject({ seconds: time, from: v.optional(time) }),
  gmOnly: true,
  quiet: true,
  icon: "hourglass-half",
  title: () => say("cdg.action.wait"),
  form: () => [
    { type: "number", name: "seconds", label: say("cdg.field.seconds"), hint: say("cdg.hint.seconds"), min: 0 },
  ],
  plan(play, { seconds, from }) {
    if (from === undefined) {
      if (seconds < 0) malformed("refused.badField", { field: { text: "seconds" }, value: seconds });
      if (play.combat?.round) play.forbid("cdg.refused.waitInCombat");
    }
    const start = from ?? play.time;
    return { figures: [], warnings: bleedingToDeath(play, start, start + seconds), start };
  },
  run(play, { seconds }, { start }) {
    play.setTime(start + seconds, start);
    bleedSince(play, start);
  },
});
