import * as v from "valibot";
import { flag, text } from "../../engine/intent";
import { payForMovement } from "../../map/pace";
import { i18n } from "../../state/text";
import type { D6Character } from "../character";
import { defineAction } from "../define";
import { cojonesField, partialField } from "../fields";
import { requireHoldsAllow } from "../grappling/holds";
import { planRoll } from "../rolling/pool";
import { SETTINGS } from "../settings";
import { actionSchema, planAction, requireCanAct, takeAction, takeStance } from "../turns/acting";
import { type Posture, postureOf, POSTURES, setPosture } from "./defence";

/** Defence: total defence takes the whole action. It is for getting away, so it pays for the round's movement too. */
export const defend = defineAction({
  schema: v.strictObject({ by: text, cojones: flag }),
  rolls: true,
  icon: "shield-halved",
  title: () => i18n("d6.term.totalDefence"),
  form: (state, { by }) => [cojonesField(state, by)],
  plan(play, { by, cojones }) {
    const action = planAction(play, { by });
    const dodge = planRoll(play, { who: by, key: "dodge", skill: "dodge", defending: true, cojones, isMain: true });
    return { numbers: [dodge], action, dodge };
  },
  run(play, _intent, { action, dodge }) {
    takeAction(play, action);
    payForMovement(play, action.who);
    takeStance(play, "totalDefence", dodge);
  },
});

/** Whether a change of posture is getting up from the ground. */
export const getsUp = (character: D6Character | undefined, to: Posture | undefined) =>
  !!character && postureOf(character) === "prone" && to !== "prone";

/** Postures: changing is free, but getting up from the ground is an action. */
export const changePosture = defineAction({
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
