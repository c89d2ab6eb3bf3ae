import * as v from "valibot";
import { text } from "../../engine/intent";
import { formatSigned, i18n } from "../../state/text";
import { defineAction } from "../define";
import { partialField, titleWithTargets } from "../fields";
import { term } from "../settings";
import { actionSchema, planAction, takeAction } from "../turns/acting";
import { aimOf } from "./aim-and-help";
import { refuseSelfTarget } from "./targets";

/** Aim: each action adds dice to the next attack at that target. */
export const aim = defineAction({
  schema: v.strictObject({ ...actionSchema.entries, at: text }),
  vehicles: ["at"],
  icon: "bullseye",
  title: (_state, { at }) => titleWithTargets(i18n("d6.term.aim"), at),
  form(state) {
    const hint = i18n("d6.hint.aim", {
      dice: formatSigned(state.settings.aim, "code"),
      most: formatSigned(state.settings.mostAim, "code"),
    });
    return [{ type: "character", name: "at", label: i18n("d6.field.target"), hint }, partialField(state)];
  },
  plan(play, intent) {
    refuseSelfTarget(play, intent.by, [intent.at]);
    return planAction(play, intent, [intent.at]);
  },
  run(play, { by: who, at }, action) {
    takeAction(play, action, { aimingAt: at, immediately: () => play.mark(who, { kind: "aim", at }) });
    const { rule, origin, value } = term(play.settings, "aim", aimOf(play, play.get(who))?.dice);
    const text = i18n("d6.note.aim", { who: { who }, at: { who: at }, dice: formatSigned(value, "code") });
    play.note(text, { who, tone: "good", source: { rule, origin } });
  },
});
