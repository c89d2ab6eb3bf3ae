import * as v from "valibot";
import { text } from "../../core/intent";
import { nameOfItem } from "../../core/items";
import { impossible } from "../../core/refusal";
import { i18n } from "../../core/text";
import { addBullets, requireWeapon, takesBullets } from "../attacks/weapons";
import { partialField } from "../fields";
import { defineAction } from "../game";
import { actionSchema, planAction, takeAction } from "../turn";

/** Bullets: reloading is an action, and fills the weapon. */
export const reload = defineAction({
  schema: v.strictObject({ ...actionSchema.entries, with: text }),
  icon: "rotate",
  title: () => i18n("d6.action.reload"),
  form: (state) => [partialField(state)],
  plan(play, intent) {
    const weapon = requireWeapon(play, intent.by, intent.with);
    if (!takesBullets(weapon)) impossible("d6.refused.takesNoBullets", { weapon: nameOfItem(weapon) });
    const action = planAction(play, intent, [], [weapon.id]);
    return { numbers: action.numbers, action, weapon };
  },
  run(play, { by }, { action, weapon }) {
    takeAction(play, action, {
      immediately: () => addBullets(play, by, weapon, Math.max(0, weapon.capacity - weapon.ammo)),
    });
  },
});
