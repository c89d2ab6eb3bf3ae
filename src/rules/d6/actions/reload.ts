import * as v from "valibot";
import { rulingOn } from "../../core/battlefield/game";
import { text } from "../../core/intent";
import { nameOfItem } from "../../core/items";
import { impossible } from "../../core/refusal";
import { i18n } from "../../core/text";
import { addBullets, requireWeapon, takesBullets } from "../attacks/weapons";
import { partialField } from "../fields";
import { defineAction } from "../game";
import { actionSchema, planAction, takeAction } from "../turn";

/** Bullets: reloading is an action, and fills the weapon. It takes a spare magazine, if they are counted. */
export const reload = defineAction({
  schema: v.strictObject({ ...actionSchema.entries, with: text }),
  icon: "rotate",
  title: () => i18n("d6.action.reload"),
  form: (state) => [partialField(state)],
  plan(play, intent) {
    const weapon = requireWeapon(play, intent.by, intent.with);
    if (!takesBullets(weapon)) impossible("d6.refused.takesNoBullets", { weapon: nameOfItem(weapon) });
    const needsMagazine = typeof weapon.magazines === "number" && weapon.ammo < weapon.capacity;
    if (needsMagazine && !weapon.magazines) play.lacks("d6.refused.noMagazine", { weapon: nameOfItem(weapon) });
    const action = planAction(play, intent, [], [weapon.id]);
    return { numbers: action.numbers, action, weapon, needsMagazine };
  },
  run(play, { by: who }, { action, weapon, needsMagazine }) {
    takeAction(play, action, {
      immediately() {
        addBullets(play, who, weapon, Math.max(0, weapon.capacity - weapon.ammo));
        if (!needsMagazine) return;
        const left = (weapon.magazines ?? 0) + play.add({ who, item: weapon.id, field: "magazines" }, -1);
        play.note(i18n("supplies.note.magazines", { left }), { who, source: rulingOn("supplies") });
      },
    });
  },
});
