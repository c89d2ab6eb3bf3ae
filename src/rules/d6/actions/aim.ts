import * as v from "valibot";
import { text } from "../../core/intent";
import { i18n } from "../../core/text";
import { aimOf } from "../attacks/preparation";
import { requireOthers } from "../attacks/strike";
import { defineAction } from "../game";
import { aimedAt, signed } from "../phrases";
import { term } from "../settings";
import { acting, planAction, takeAction } from "../turn";
import { partialField } from "./fields";

/** Aim: each action adds dice to the next attack at that target. */
export const aim = defineAction({
  schema: v.strictObject({ ...acting.entries, at: text }),
  icon: "bullseye",
  title: (_state, { at }) => aimedAt(i18n("d6.term.aim"), at),
  form(state) {
    const hint = i18n("d6.hint.aim", {
      dice: signed(state.settings.aim, "code"),
      most: signed(state.settings.mostAim, "code"),
    });
    return [{ type: "character", name: "at", label: i18n("d6.field.target"), hint }, partialField(state)];
  },
  plan(play, intent) {
    requireOthers(play, intent.by, [intent.at]);
    return planAction(play, intent, [intent.at]);
  },
  run(play, { by: who, at }, action) {
    takeAction(play, action, { aimingAt: at, atOnce: () => play.mark(who, { kind: "aim", at }) });
    const { rule, origin, value } = term(play.settings, "aim", aimOf(play, play.get(who))?.dice);
    const text = i18n("d6.note.aim", { who: { who }, at: { who: at }, dice: signed(value, "code") });
    play.note(text, { who, tone: "good", source: { rule, origin } });
  },
});
