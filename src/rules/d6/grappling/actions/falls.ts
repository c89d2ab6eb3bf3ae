import * as v from "valibot";
import { integer } from "../../../core/intent";
import type { Knows } from "../../../core/odds";
import { i18n } from "../../../core/text";
import { assaultFields, takeAssault } from "../../attacks/assault";
import { inflict, planDamage } from "../../attacks/damage";
import { DIE, pipsOf, wholeDice } from "../../code";
import { defineAction, type D6Play } from "../../game";
import { withWounds } from "../../odds";
import { knockProne } from "../../postures";
import { term } from "../../settings";
import { damageBonus } from "../../skills";
import { contestFields, contesting, planContest, type Contesting } from "../contest";
import { endHold } from "../holding";
import { holdBetween } from "../holds";
import { targetField } from "../manoeuvre";
import { opposedOdds, rollOpposed } from "../opposed-roll";
import { headingOf, tell } from "../words";

const MOST_SURFACE_DICE = 20;
const CENTIMETRES_IN_A_METRE = 100;

/** The text's "1D+" is read as a die plus the damage bonus. */
function planFall(play: D6Play, manoeuvre: "knockDown" | "throw", intent: Contesting, surface = 0) {
  const { by, at } = intent;
  const { settings } = play;
  const contest = planContest(play, manoeuvre, intent);
  const damage = planDamage(play, by, at, [
    term(settings, `${manoeuvre}Damage`),
    term(settings, `${manoeuvre}Bonus`, damageBonus(play.get(by))),
    ...contest.assault.bonusDamage,
    surface > 0 && term(settings, "surface", surface * DIE),
  ]);
  return { ...contest, numbers: [...contest.rolls, damage, ...contest.assault.numbers], damage };
}

type PlannedFall = ReturnType<typeof planFall>;

const fallOdds = (play: D6Play, plan: PlannedFall, knows: Knows) =>
  opposedOdds(play, plan, knows).map((odds) => withWounds(play, odds, plan.damage, knows));

function fells(play: D6Play, intent: Contesting, plan: PlannedFall): boolean {
  takeAssault(play, plan.assault);
  if (!rollOpposed(play, intent, plan)) return false;
  knockProne(play, intent.at);
  return true;
}

/** Knock down: the target falls and is hurt. Holds stay as they were. */
export const knockDown = defineAction({
  ...headingOf("knockDown"),
  schema: contesting,
  form: (state, intent) => [targetField, ...contestFields(state, "knockDown", intent), ...assaultFields(state, intent)],
  plan: (play, intent) => planFall(play, "knockDown", intent),
  run(play, intent, plan) {
    if (!fells(play, intent, plan)) return;
    tell(play, "knockedDown", intent);
    inflict(play, plan.damage);
  },
  odds: fallOdds,
});

/** Throw: as far as Strength allows, and it ends a hold between the two, whoever had it. */
export const hurl = defineAction({
  ...headingOf("throw"),
  schema: v.strictObject({ ...contesting.entries, surface: v.optional(integer(0, MOST_SURFACE_DICE)) }),
  form: (state, intent) => [
    targetField,
    ...contestFields(state, "throw", intent),
    {
      type: "number",
      name: "surface",
      label: i18n("d6.term.surface"),
      hint: i18n("d6.grappling.hint.surface"),
      min: 0,
      max: MOST_SURFACE_DICE,
      placeholder: 0,
      more: true,
    },
    ...assaultFields(state, intent),
  ],
  plan: (play, intent) => planFall(play, "throw", intent, intent.surface),
  run(play, intent, plan) {
    const { by, at } = intent;
    if (!fells(play, intent, plan)) return;
    const reach = term(play.settings, "throwCentimetres");
    const metres = (wholeDice(pipsOf(play.get(by).strength)) * reach.value) / CENTIMETRES_IN_A_METRE;
    tell(play, "thrown", intent, { source: reach, params: { metres } });
    for (const hold of [holdBetween(play, by, at), holdBetween(play, at, by)]) {
      if (hold) endHold(play, hold);
    }
    inflict(play, plan.damage);
  },
  odds: fallOdds,
});
