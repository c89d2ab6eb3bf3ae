import type { PlannedNumber } from "../core/action";
import { sharesOf, type MayReadSheet, type Odds } from "../core/odds";
import {
  booleanDistribution,
  certain,
  chained,
  chanceThat,
  distributionOfSum,
  mapped,
  type Distribution,
} from "../core/odds/distribution";
import { wildTotals } from "../core/odds/totals";
import { valueOf } from "../core/sum";
import { i18n } from "../core/text";
import { damageScalings, planResistance, readWoundTable, WOUND_RESULTS, type PlannedDamage } from "./attacks/damage";
import type { D6Play } from "./game";
import { applyScalings, type Scaling } from "./rolling/modifiers";
import type { PlannedRoll } from "./rolling/pool";
import { diceOf } from "./rolling/wild-die";
import { term } from "./settings";

const MISS = { id: "miss", label: i18n("d6.outcome.miss") };

/** The chance of each total that a pool can come to. */
export function totalsOf(
  { settings }: D6Play,
  { sum, onTotal = [] }: PlannedNumber & { onTotal?: readonly Scaling[] },
): Distribution {
  const totals = wildTotals(diceOf(sum.value), settings.wildOne === "cancel");
  if (!onTotal.length) return totals;
  return mapped(totals, (rolled) => valueOf(applyScalings([term(settings, "rolled", rolled)], onTotal)));
}

/** The chance that a roll equals or beats a difficulty. */
export const chanceToReach = (play: D6Play, roll: PlannedRoll, { sum }: PlannedNumber) =>
  chanceThat(totalsOf(play, roll), (total) => total >= sum.value);

/** Adds the chance of each wound that follows a success, if the viewer may know what the victim resists with. */
export function withWounds(play: D6Play, odds: Odds, damage: PlannedDamage, knows: MayReadSheet): Odds {
  if (!knows(damage.who)) return odds;
  const { settings } = play;
  const resisted = totalsOf(play, planResistance(play, damage));
  const dealt = totalsOf(play, { ...damage, onTotal: damageScalings(settings, damage) });
  const excesses = distributionOfSum(
    dealt,
    mapped(resisted, (total) => -total),
  );
  const wounds = mapped(excesses, (excess) => readWoundTable(settings, damage, excess).result);
  const outcomes = chained<boolean, string>(booleanDistribution(odds.chance), (hit) =>
    hit ? wounds : certain(MISS.id),
  );
  return { ...odds, outcomes: sharesOf([MISS, ...WOUND_RESULTS], outcomes) };
}

/** The odds of passing a check. */
export function checkOdds(play: D6Play, roll: PlannedRoll, difficulty: PlannedNumber): Odds {
  const { who, key } = difficulty;
  return { who, key, title: i18n("odds.succeed"), chance: chanceToReach(play, roll, difficulty) };
}

/** The odds of hitting one target. */
export function hitOdds(play: D6Play, roll: PlannedRoll, target: PlannedNumber): Odds {
  const { who, key } = target;
  return { who, key, title: i18n("odds.hit", { who: { who } }), chance: chanceToReach(play, roll, target) };
}
