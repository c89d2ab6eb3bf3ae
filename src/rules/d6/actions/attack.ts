import { nameOfItem } from "../../core/items";
import { i18n } from "../../core/text";
import { assaultFields, planAssault, takeAssault } from "../attacks/assault";
import { weaponsFor } from "../attacks/hands";
import { attackSchema } from "../attacks/rule";
import { requireOthers } from "../attacks/strike";
import { loose, planVolley, RULES } from "../attacks/volley";
import { addBullets, makeReady, weaponIn } from "../attacks/weapons";
import { defineAction } from "../game";
import { aimedAt } from "../phrases";

/** Attacks: shots and blows, with one weapon or two, at one target or several. */
export const attack = defineAction({
  schema: attackSchema,
  icon: "crosshairs",
  title(state, { by, at, mode = "single", second, ...intent }) {
    if (intent.with === undefined) return aimedAt(i18n("d6.action.unarmed"), at);
    const list = [intent.with, second].flatMap((each) => weaponIn(state, { by, with: each }) ?? []).map(nameOfItem);
    const action = i18n(mode === "single" ? "d6.action.attack" : `d6.mode.${mode}`);
    return aimedAt(list.length ? i18n("d6.action.with", { action, weapon: { list } }) : action, at);
  },
  form: (state, intent) => [
    ...RULES.flatMap((rule) => rule.fields(state, intent, weaponIn(state, intent))),
    ...assaultFields(state, intent),
  ],
  plan(play, intent) {
    requireOthers(play, intent.by, intent.at);
    const weapons = weaponsFor(play, intent);
    const assault = planAssault(
      play,
      intent,
      intent.at,
      weapons.flatMap((weapon) => weapon?.id ?? []),
    );
    const volleys = weapons.map((weapon, hand) => planVolley(play, intent, assault, weapon, hand));
    return { numbers: [...volleys.flatMap(({ numbers }) => numbers), ...assault.numbers], assault, volleys };
  },
  run(play, { by }, { assault, volleys }) {
    takeAssault(play, assault, () => {
      for (const { weapon, bullets } of volleys) {
        if (!weapon) continue;
        makeReady(play, by, weapon);
        addBullets(play, by, weapon, -bullets);
      }
    });
    for (const volley of volleys) loose(play, volley);
  },
});
