import * as v from "valibot";
import { flag, text } from "../../core/intent";
import { startNextRoundIfOver } from "../../core/rounds";
import { i18n } from "../../core/text";
import { canAct } from "../conditions/wounds";
import { defineAction } from "../game";
import { planAction, takeAction } from "../turn";

/** Initiative: passing spends a slot, and ends a stance, as an action does. */
export const pass = defineAction({
  schema: v.strictObject({ by: text, advance: flag }),
  yields: true,
  icon: "forward-step",
  title: () => i18n("d6.action.pass"),
  plan: (play, { by }) => planAction(play, { by }),
  run(play, { advance }, action) {
    takeAction(play, action);
    if (advance) startNextRoundIfOver(play, canAct);
  },
});
