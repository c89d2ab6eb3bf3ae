import * as v from "valibot";
import { flag, text } from "../../core/intent";
import { roundOf } from "../../core/order";
import { impossible } from "../../core/refusal";
import { requireSlot, startNextRoundIfOver } from "../../core/rounds";
import { say } from "../../core/words";
import { requireConscious, useAction } from "../acting";
import { defineAction } from "../game";
import { isFit } from "../vitals";

/** Combat: passing spends the round's action. It is all that the shaken can do with theirs. */
export const pass = defineAction({
  schema: v.strictObject({ by: text, advance: flag }),
  quiet: true,
  icon: "forward-step",
  title: () => say("cdg.action.pass"),
  plan(play, { by }) {
    requireConscious(play, by);
    if (!roundOf(play, by)) impossible("refused.noCombat");
    requireSlot(play, by);
    return { figures: [] };
  },
  run(play, { by, advance }) {
    useAction(play, by, false);
    if (advance) startNextRoundIfOver(play, isFit);
  },
});
