import { type Dice, plainDice } from "../dice/dice";
import { type MayReadSheet, type Odds, sharesOf } from "../dice/odds";
import { chanceThat, type Distribution, mapped } from "../dice/odds/distribution";
import { plainTotals } from "../dice/odds/totals";
import { isVehicle } from "../state/state";
import { type DisplayText, i18n } from "../state/text";
import type { CdgCharacter } from "./character";
import { isDead } from "./character/vitals";
import type { Check } from "./checks";
import { type Grade, gradeOf, succeeds } from "./checks/grades";
import { compareMargins } from "./contests/contest-rules";
import type { CdgState } from "./define";
import { SEVERITY_OPTIONS, severityOf } from "./wounds/damage";

const WORST_FIRST: readonly Grade[] = ["fumble", "failure", "lowFailure", "lowSuccess", "success", "critical"];
const GRADES = WORST_FIRST.map((id) => ({ id, label: i18n(`cdg.grade.${id}`) }));
const NOBODY = { id: "nobody", label: i18n("odds.nobody") };

/** The chance of each grade and margin of a check. */
export function attemptChances(
  { settings }: CdgState,
  { score: { value: score }, modifier }: Check,
  extraModifier = 0,
) {
  return mapped(plainTotals(plainDice(1, settings.checkDie)), (die) => {
    const result = die + modifier.value + extraModifier;
    return { grade: gradeOf(settings, { die, result, score }), margin: score - result };
  });
}

/** The chance of each grade of a check. */
export const gradeChances = (state: CdgState, check: Check, more = 0) =>
  mapped(attemptChances(state, check, more), ({ grade }) => grade);

/** A row of odds: the chance of success, divided by grade. */
export const gradeOdds = (
  { who, key }: Pick<Check, "who" | "key">,
  title: DisplayText,
  grades: Distribution<Grade>,
): Odds => ({
  who,
  key,
  title,
  chance: chanceThat(grades, succeeds),
  outcomes: sharesOf(GRADES, grades),
});

/** The odds of a single check. */
export const checkOdds = (state: CdgState, check: Check): Odds =>
  gradeOdds(check, i18n("odds.succeed"), gradeChances(state, check));

/** The chance that a check succeeds and beats every rival's margin. */
function chanceToWin(state: CdgState, check: Check, rivals: readonly Check[]): number {
  const others = rivals.map((rival) => ({
    score: rival.score.value,
    attempts: attemptChances(state, rival),
  }));
  let total = 0;
  attemptChances(state, check).forEach((chance, { grade, margin }) => {
    if (!succeeds(grade)) return;
    const own = { margin, score: check.score.value };
    const beaten = others.map(({ score, attempts }) =>
      chanceThat(attempts, (other) => compareMargins(own, { margin: other.margin, score }) < 0),
    );
    total += beaten.reduce((all, each) => all * each, chance);
  });
  return total;
}

/** The chance that each of several checks wins, or that a lone one succeeds. None unless every sheet may be read. */
export function contestOdds(state: CdgState, checks: readonly Check[], knows: MayReadSheet): Odds[] {
  if (!checks.every(({ who }) => knows(who))) return [];
  if (checks.length === 1) return checks.map((check) => checkOdds(state, check));
  const [first, ...rest] = checks.map((check) => ({
    id: check.who,
    label: i18n("odds.wins", { who: { who: check.who } }),
    chance: chanceToWin(
      state,
      check,
      checks.filter((other) => other !== check),
    ),
  }));
  if (!first) return [];
  const nobody = { ...NOBODY, chance: rest.reduce((left, { chance }) => left - chance, 1 - first.chance) };
  return [
    { who: first.id, key: "winner", title: first.label, chance: first.chance, outcomes: [...rest, nobody, first] },
  ];
}

const UNHURT = { id: "unhurt", label: i18n("cdg.wound.none") };
const DEAD = { id: "dead", label: i18n("cdg.status.dead") };

/** Damage with more possible totals than any real weapon has would slow the dialog, so it gets no odds of wounds. */
const MAX_TOTALS = 500;

/**
 * The wounds that some damage can do, and which one an amount is. A wound depends only on the amount, but death also on
 * the victim's PdV, and so is left out unless their sheet may be read.
 */
export function woundOdds(state: CdgState, victim: CdgCharacter | undefined, damage: Dice, knows: MayReadSheet) {
  if (!victim || isDead(victim) || isVehicle(victim) || damage.count * damage.sides > MAX_TOTALS) return undefined;
  const lethal = knows(victim.id) ? victim.life : Infinity;
  const wounds = knows(victim.id) ? [...SEVERITY_OPTIONS, DEAD] : SEVERITY_OPTIONS;
  const resultOf = (amount: number) =>
    amount >= lethal ? DEAD.id : amount > 0 ? severityOf(state, amount) : UNHURT.id;
  return { wounds, results: [UNHURT, ...wounds], resultOf };
}
