import * as v from "valibot";
import { text } from "../../engine/intent";
import { impossible } from "../../engine/refusal";
import { i18n } from "../../state/text";
import { defineAction } from "../define";
import { ruleSourceOf } from "../settings";
import { payForAction, requireAbleToAct } from "../turns/acting";

/** Shooting: aiming helps the next action, if that is an attack on the same target. */
export const aim = defineAction({
  schema: v.strictObject({ by: text, at: text }),
  vehicles: ["at"],
  icon: "bullseye",
  title: (_state, { at }) => (at ? i18n("cdg.shot.aimingAt", { who: { who: at } }) : i18n("cdg.action.aim")),
  form: () => [{ type: "character", name: "at", label: i18n("cdg.field.target") }],
  plan(play, { by, at }) {
    if (play.get(at).id === by) impossible("cdg.refused.ownTarget", { who: { who: by } });
    requireAbleToAct(play, by, "action");
    return { numbers: [] };
  },
  run(play, { by: who, at }) {
    payForAction(play, who, "action");
    play.mark(who, { kind: "aim", at });
    play.note(i18n("cdg.note.aims", { who: { who }, at: { who: at }, modifier: play.settings.aim }), {
      who,
      source: ruleSourceOf("aim"),
    });
  },
});
