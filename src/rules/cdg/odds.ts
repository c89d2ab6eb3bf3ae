import type { Plan } from "../core/action";
import { plainDice } from "../core/dice";
import { sharesOf, type Knows, type Odds } from "../core/odds";
import { certain, chained, chanceThat, mapped, type Distribution } from "../core/odds/distribution";
import { plainTotals } from "../core/odds/totals";
import { valueOf, type Sum } from "../core/sum";
import { i18n, type DisplayText } from "../core/text";
import type { Check } from "./checks";
import { byMargin } from "./contests/margins";
import { secondaryAfter } from "./contests/simultaneous";
import type { CdgState } from "./game";
import { gradeOf, succeeds, type Grade } from "./grades";
import { damageTerms, hitsOf, type Shot } from "./shooting/shot";
import { isDead } from "./vitals";
import { severityOf, VERDICTS } from "./wounds/harm";

/** The parts of the actions' plans that bear on the odds. */
interface CdgPlan extends Plan {
  planned?: Check;
  check?: Check;
  shots?: readonly (Shot & { own: Sum })[];
  bullets?: number;
  spread?: boolean;
  main?: Check;
  secondary?: Check;
  checks?: readonly Check[];
}

const WORST_FIRST: readonly Grade[] = ["fumble", "failure", "lowFailure", "lowSuccess", "success", "critical"];
const GRADES = WORST_FIRST.map((id) => ({ id, label: i18n(`cdg.grade.${id}`) }));
const DEAD = { id: "dead", label: i18n("cdg.status.dead") };
const NOBODY = { id: "nobody", label: i18n("odds.nobody") };

/** Damage with more totals than any real weapon has would hold up the dialog, so its wounds are left out. */
const MOST_TOTALS = 500;

/** What each face of the die comes to. */
function attemptsAt({ settings }: CdgState, { score: { value: score }, modifier }: Check, more = 0) {
  return mapped(plainTotals(plainDice(1, settings.checkDie)), (die) => {
    const result = die + modifier.value + more;
    return { grade: gradeOf(settings, { die, result, score }), margin: score - result };
  });
}

const gradesAt = (state: CdgState, check: Check, more = 0) =>
  mapped(attemptsAt(state, check, more), ({ grade }) => grade);

const gradeOdds = (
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

/** A wound's severity rests on the weapon alone. Whether it kills rests on the victim's PdV. */
function shotOdds(state: CdgState, knows: Knows, check: Check, shot: Shot & { own: Sum }, bullets: number): Odds {
  const { settings } = state;
  const { who, damage, own } = shot;
  const victim = state.find(who);
  const odds = gradeOdds({ who, key: "shot" }, i18n("odds.hit", { who: { who } }), gradesAt(state, check, own.value));
  if (!victim || isDead(victim) || damage.count * damage.sides > MOST_TOTALS) return odds;
  const lost = chained(attemptsAt(state, check, own.value), ({ grade, margin }) => {
    if (!succeeds(grade)) return certain(0);
    const hits = hitsOf(settings, margin, bullets);
    return mapped(plainTotals(damage), (rolled) => rolled + valueOf(damageTerms(settings, rolled, hits, grade)));
  });
  const lethal = knows(who) ? victim.life : Infinity;
  const wounds = mapped(lost, (amount) => (amount >= lethal ? DEAD.id : amount > 0 ? severityOf(state, amount) : ""));
  return { ...odds, wounds: sharesOf(knows(who) ? [...VERDICTS, DEAD] : VERDICTS, wounds) };
}

/** The secondary action is tried only after a success. */
function simultaneousOdds(state: CdgState, main: Check, secondary: Check): Odds[] {
  const grades = gradesAt(state, main);
  const both = chained(grades, (grade) => {
    if (!succeeds(grade)) return certain(false);
    return mapped(gradesAt(state, secondaryAfter(state, grade, secondary)), succeeds);
  });
  const { who, key } = secondary;
  return [gradeOdds(main, main.title, grades), { who, key, title: i18n("odds.both"), chance: both.get(true) ?? 0 }];
}

/** A success wins if it is ahead of every other attempt. */
function chanceToWin(state: CdgState, check: Check, rivals: readonly Check[]): number {
  const others = rivals.map((rival) => ({
    score: rival.score.value,
    attempts: attemptsAt(state, rival),
  }));
  let total = 0;
  attemptsAt(state, check).forEach((chance, { grade, margin }) => {
    if (!succeeds(grade)) return;
    const own = { margin, score: check.score.value };
    const beaten = others.map(({ score, attempts }) =>
      chanceThat(attempts, (other) => byMargin(own, { margin: other.margin, score }) < 0),
    );
    total += beaten.reduce((all, each) => all * each, chance);
  });
  return total;
}

function contestOdds(state: CdgState, checks: readonly Check[]): Odds[] {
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

export function cdgOdds(state: CdgState, plan: CdgPlan, knows: Knows): Odds[] {
  const { planned, shots, bullets = 1, spread, main, secondary, checks = [] } = plan;
  if (main && secondary) return simultaneousOdds(state, main, secondary);
  // Checks of morale are many to a card and no contest, and each one's score is its chance.
  if ("down" in plan || !checks.every(({ who }) => knows(who))) return [];
  if (checks.length > 1) return contestOdds(state, checks);
  const check = plan.check ?? planned ?? checks[0];
  if (!check) return [];
  if (shots) return shots.map((shot) => shotOdds(state, knows, check, shot, spread ? 1 : bullets));
  return [gradeOdds(check, i18n("odds.succeed"), gradesAt(state, check))];
}
