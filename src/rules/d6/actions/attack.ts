import { nameOfItem } from "../../core/items";
import type { Odds } from "../../core/odds";
import { chanceThat } from "../../core/odds/distribution";
import { i18n } from "../../core/text";
import { assaultFields, planAssault, takeAssault } from "../attacks/assault";
import { coverOf } from "../attacks/friendly-fire";
import { weaponsFor } from "../attacks/hands";
import { attackSchema } from "../attacks/rule";
import { requireOthers } from "../attacks/strike";
import { loose, planVolley, RULES, type Volley } from "../attacks/volley";
import { addBullets, makeReady, weaponIn } from "../attacks/weapons";
import { defineAction, type D6Play } from "../game";
import { hitOdds, totalsOf, withWounds } from "../odds";
import { aimedAt } from "../phrases";

/** The odds that a miss hits the ally who is in the way, if there is one. */
function friendlyFireOdds(play: D6Play, { roll, targets, suffix }: Volley): Odds[] {
  const who = targets[0]?.blow.intent.ally;
  if (who === undefined) return [];
  const chance = chanceThat(totalsOf(play, roll), (total) =>
    targets.some(({ sum, blow }) => total < sum.value && sum.value - total <= coverOf(play, blow)),
  );
  return [{ who, key: `stray${suffix}`, title: i18n("odds.stray", { who: { who } }), chance }];
}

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
  odds: (play, { volleys }, knows) =>
    volleys.flatMap((volley) => {
      const { roll, targets } = volley;
      const hits = targets.map((target) => withWounds(play, hitOdds(play, roll, target), target.damage, knows));
      const odds = [...hits, ...friendlyFireOdds(play, volley)];
      if (volleys.length === 1) return odds;
      return odds.map((each) => ({ ...each, title: i18n("odds.with", { what: each.title, weapon: roll.title }) }));
    }),
});
