import * as v from "valibot";
import { flag, text } from "../../engine/intent";
import { startNextRoundIfOver } from "../../shared/turns/rounds";
import { i18n } from "../../state/text";
import { canAct } from "../wounds/wounds";
import { defineAction } from "../define";
import { planAction, takeAction } from "../turns/acting";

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
