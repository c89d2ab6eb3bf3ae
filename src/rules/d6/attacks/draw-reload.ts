import * as v from "valibot";
import { text } from "../../engine/intent";
import { impossible } from "../../engine/refusal";
import { nameOfItem, takesBullets } from "../../state/items";
import { rulingOn } from "../../state/settings";
import { i18n } from "../../state/text";
import { defineAction } from "../define";
import { partialField } from "../fields";
import { actionSchema, planAction, takeAction } from "../turns/acting";
import { addBullets, makeReady, requireWeapon, titleWithWeapon } from "./weapons";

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
