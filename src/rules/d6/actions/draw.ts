import * as v from "valibot";
import { text } from "../../core/intent";
import { nameOfItem } from "../../core/items";
import { i18n } from "../../core/text";
import { makeReady, requireWeapon, titleWithWeapon } from "../attacks/weapons";
import { partialField } from "../fields";
import { defineAction } from "../game";
import { actionSchema, planAction, takeAction } from "../turn";

/** Drawing: readying a weapon is an action. */
export const draw = defineAction({
  schema: v.strictObject({ ...actionSchema.entries, with: text }),
  icon: "hand",
  title: (state, intent) => titleWithWeapon(state, intent, i18n("d6.action.draw")),
  form: (state) => [partialField(state)],
  plan(play, intent) {
    const weapon = requireWeapon(play, intent.by, intent.with);
    if (weapon.ready) play.needless("d6.refused.alreadyReady", { weapon: nameOfItem(weapon) });
    const action = planAction(play, intent, [], [weapon.id]);
    return { numbers: action.numbers, action, weapon };
  },
  run(play, { by }, { action, weapon }) {
    takeAction(play, action, { immediately: () => makeReady(play, by, weapon) });
  },
});
