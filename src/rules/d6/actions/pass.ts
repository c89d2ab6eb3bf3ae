import * as v from "valibot";
import { flag, text } from "../../core/intent";
import { startNextRoundIfOver } from "../../core/rounds";
import { say } from "../../core/words";
import { defineAction } from "../game";
import { planAction, takeAction } from "../turn";
import { isFit } from "../wounds";

/** Initiative: passing spends a slot, and ends a stance, as an action does. */
export const pass = defineAction({
  schema: v.strictObject({ by: text, advance: flag }),
  icon: "forward-step",
  title: () => say("d6.action.pass"),
  plan: (play, { by }) => planAction(play, { by }),
  run(play, { advance }, action) {
    takeAction(play, action);
    if (advance) startNextRoundIfOver(play, isFit);
  },
});
