import * as v from "valibot";
import { flag, text } from "../../engine/intent";
import { impossible } from "../../engine/refusal";
import { requireSlot, startNextRoundIfOver } from "../../shared/turns/rounds";
import { i18n } from "../../state/text";
import { roundOf } from "../../shared/turns/turn-order";
import { canAct } from "../character/vitals";
import { defineAction } from "../define";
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
