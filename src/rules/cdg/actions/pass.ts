import * as v from "valibot";
import { flag, text } from "../../core/intent";
import { impossible } from "../../core/refusal";
import { requireSlot, startNextRoundIfOver } from "../../core/rounds";
import { i18n } from "../../core/text";
import { roundOf } from "../../core/turn-order";
import { canAct } from "../character/vitals";
import { defineAction } from "../game";
import { requireConscious, spendAction } from "../turns/acting";

/** Combat: passing spends the round's action. It is all that the shaken can do with theirs. */
export const pass = defineAction({
  schema: v.strictObject({ by: text, advance: flag }),
  quiet: true,
  yields: true,
  icon: "forward-step",
  title: () => i18n("cdg.action.pass"),
  plan(play, { by }) {
    requireConscious(play, by);
    if (!roundOf(play, by)) impossible("refused.noCombat");
    requireSlot(play, by);
    return { numbers: [] };
  },
  run(play, { by, advance }) {
    spendAction(play, by, false);
    if (advance) startNextRoundIfOver(play, canAct);
  },
});
