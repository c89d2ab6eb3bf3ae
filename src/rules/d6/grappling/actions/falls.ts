import * as v from "valibot";
import { integer } from "../../../engine/intent";
import type { MayReadSheet } from "../../../dice/odds";
import { i18n, PIPS_IN_A_DIE } from "../../../state/text";
import { attackActionFields, takeAttackAction } from "../../attacks/attack-action";
import { planDamage, rollDamage } from "../../wounds/damage";
import { pipsOf, wholeDice } from "../../character/code";
import { knockProne } from "../../defence/defence";
import { type D6Play, defineAction } from "../../define";
import { withWounds } from "../../odds";
import { opposedOdds } from "../../rolling/opposed";
import { term } from "../../settings";
import { damageBonus } from "../../character/skills";
import { endHold } from "../hold-changes";
import { holdBetween } from "../holds";
import { targetField } from "../manoeuvre";
import { opposedFields, type OpposedIntent, opposedSchema, planOpposed, rollOpposed } from "../opposed";
import { iconAndTitle, noteOutcome } from "../text";

const MAX_SURFACE_DICE = 20;
const CENTIMETRES_IN_A_METRE = 100;

/** The text's "1D+" is read as a die plus the damage bonus. */
function planFall(play: D6Play, manoeuvre: "knockDown" | "throw", intent: OpposedIntent, surface = 0) {
  const { by, at } = intent;
  const { settings } = play;
  const opposed = planOpposed(play, manoeuvre, intent);
  const damage = planDamage(play, by, at, [
    term(settings, `${manoeuvre}Damage`),
    term(settings, `${manoeuvre}Bonus`, damageBonus(play.get(by))),
    ...opposed.attackAction.bonusDamage,
    surface > 0 && term(settings, "surface", surface * PIPS_IN_A_DIE),
  ]);
  return { ...opposed, numbers: [...opposed.rolls, damage, ...opposed.attackAction.numbers], damage };
}

type PlannedFall = ReturnType<typeof planFall>;

const fallOdds = (play: D6Play, plan: PlannedFall, knows: MayReadSheet) =>
  opposedOdds(play, plan, knows).map((odds) => withWounds(play, odds, plan.damage, knows));

function rollToKnockProne(play: D6Play, intent: OpposedIntent, plan: PlannedFall): boolean {
  takeAttackAction(play, plan.attackAction);
  if (!rollOpposed(play, intent, plan)) return false;
  knockProne(play, intent.at);
  return true;
}

/** Knock down: the target falls and is hurt. It needs no hold, and ends none. */
export const knockDown = defineAction({
  ...iconAndTitle("knockDown"),
  schema: opposedSchema,
  form: (state, intent) => [
    targetField,
    ...opposedFields(state, "knockDown", intent),
    ...attackActionFields(state, intent),
  ],
  plan: (play, intent) => planFall(play, "knockDown", intent),
  run(play, intent, plan) {
    if (!rollToKnockProne(play, intent, plan)) return;
    noteOutcome(play, "knockedDown", intent);
    rollDamage(play, plan.damage);
  },
  odds: fallOdds,
});

/** Throw: as far as Strength allows, and it ends a hold between the two, whoever had it. */
export const throwManoeuvre = defineAction({
  ...iconAndTitle("throw"),
  schema: v.strictObject({ ...opposedSchema.entries, surface: v.optional(integer(0, MAX_SURFACE_DICE)) }),
  form: (state, intent) => [
    targetField,
    ...opposedFields(state, "throw", intent),
    {
      type: "number",
      name: "surface",
      label: i18n("d6.term.surface"),
      hint: i18n("d6.grappling.hint.surface"),
      min: 0,
      max: MAX_SURFACE_DICE,
      placeholder: 0,
      more: true,
    },
    ...attackActionFields(state, intent),
  ],
  plan: (play, intent) => planFall(play, "throw", intent, intent.surface),
  run(play, intent, plan) {
    const { by, at } = intent;
    if (!rollToKnockProne(play, intent, plan)) return;
    const centimetresPerDie = term(play.settings, "throwCentimetres");
    const metres = (wholeDice(pipsOf(play.get(by).strength)) * centimetresPerDie.value) / CENTIMETRES_IN_A_METRE;
    noteOutcome(play, "thrown", intent, { source: centimetresPerDie, params: { metres } });
    for (const hold of [holdBetween(play, by, at), holdBetween(play, at, by)]) {
      if (hold) endHold(play, hold);
    }
    rollDamage(play, plan.damage);
  },
  odds: fallOdds,
});
