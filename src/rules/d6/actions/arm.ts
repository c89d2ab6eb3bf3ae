import * as v from "valibot";
import { text } from "../../core/intent";
import { impossible } from "../../core/refusal";
import { i18n } from "../../core/text";
import { switchMark } from "../conditions/marking";
import { defineAction } from "../game";

/** Initiative: a new round asks nobody, so Cojones is declared beforehand. It is spent when the dice are rolled. */
export const arm = defineAction({
  schema: v.strictObject({ by: text, active: v.boolean() }),
  quiet: true,
  icon: "fire",
  title: () => i18n("d6.action.arm"),
  plan(play, { by, active }) {
    if (active && play.get(by).cojones < 1) impossible("d6.refused.noCojones", { who: { who: by } });
    return { numbers: [] };
  },
  run: (play, { by, active }) => switchMark(play, by, "armed", active),
});
