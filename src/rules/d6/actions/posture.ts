import * as v from "valibot";
import { i18n } from "../../core/text";
import type { D6Character } from "../character";
import { postureOf, setPosture } from "../conditions/postures";
import { partialField } from "../fields";
import { defineAction } from "../game";
import { requireHoldsAllow } from "../grappling/holds";
import { POSTURES, type Posture } from "../marks";
import { SETTINGS } from "../settings";
import { actionSchema, planAction, requireCanAct, takeAction } from "../turn";

/** Whether a change of posture is getting up from the ground. */
export const getsUp = (character: D6Character | undefined, to: Posture | undefined) =>
  !!character && postureOf(character) === "prone" && to !== "prone";

/** Postures: changing is free, but getting up from the ground is an action. */
export const posture = defineAction({
  schema: v.strictObject({ ...actionSchema.entries, to: v.picklist(POSTURES) }),
  icon: "person",
  title: (_state, { to = "standing" }) => i18n(`d6.posture.${to}`),
  form: (state, { by, to }) => [by !== undefined && getsUp(state.find(by), to) && partialField(state)],
  plan(play, intent) {
    const action = getsUp(play.get(intent.by), intent.to) || intent.partial ? planAction(play, intent) : undefined;
    if (!action) {
      requireCanAct(play, intent.by);
      requireHoldsAllow(play, intent.by, { action: "posture" });
    }
    return { numbers: action?.numbers ?? [], action };
  },
  run(play, { by: who, to }, { action }) {
    const source = getsUp(play.get(who), to) ? SETTINGS.gettingUp : undefined;
    const immediately = () => setPosture(play, who, to);
    if (action) takeAction(play, action, { immediately });
    else immediately();
    play.note(i18n(`d6.note.posture.${to}`, { who: { who } }), { who, ...(source && { source }) });
  },
});
