import type { Plan, PlannedNumber } from "../core/action";
import { MOST_DICE } from "../core/dice";
import { sharesOf, type Knows, type Odds } from "../core/odds";
import { added, certain, chained, chanceThat, either, mapped, type Distribution } from "../core/odds/distribution";
import { wildTotals } from "../core/odds/totals";
import { valueOf } from "../core/sum";
import { i18n } from "../core/text";
import { damageScalings, planResistance, readWound, RESULTS, type Damage } from "./attacks/damage";
import { coverOf } from "./attacks/friendly-fire";
import type { Volley } from "./attacks/volley";
import { wholeDice } from "./code";
import type { D6Play } from "./game";
import type { Contest } from "./grappling/contest";
import { scaled, type Scaling } from "./rolling/modifiers";
import type { PlannedRoll } from "./rolling/pool";
import { diceOf } from "./rolling/wild-die";
import { term } from "./settings";

/** The parts of the actions' plans that bear on the odds. */
interface D6Plan extends Plan, Partial<Pick<Contest, "rolls" | "resistance">> {
  volleys?: readonly Volley[];
  roll?: PlannedRoll;
  difficulty?: PlannedNumber;
  target?: PlannedNumber;
  exposed?: readonly (PlannedNumber & { damage: Damage })[];
  damage?: Damage;
  pain?: { roll: PlannedRoll; difficulty: PlannedNumber };
}

const MISS = { id: "miss", label: i18n("d6.outcome.miss") };

function totalsOf(
  { settings }: D6Play,
  { sum, onTotal = [] }: PlannedNumber & { onTotal?: readonly Scaling[] },
): Distribution {
  const totals = wildTotals(diceOf(sum.value), settings.wildOne === "cancel");
  if (!onTotal.length) return totals;
  return mapped(totals, (rolled) => valueOf(scaled([term(settings, "rolled", rolled)], onTotal)));
}

const chanceToReach = (play: D6Play, roll: PlannedRoll, { sum }: PlannedNumber) =>
  chanceThat(totalsOf(play, roll), (total) => total >= sum.value);

/** Adds the wounds that follow a success, for one who may know what the victim resists with. */
function withWounds(play: D6Play, knows: Knows, odds: Odds, damage?: Damage): Odds {
  if (!damage || !knows(damage.who)) return odds;
  const { settings } = play;
  const resisted = totalsOf(play, planResistance(play, damage));
  const dealt = totalsOf(play, { ...damage, onTotal: damageScalings(settings, damage) });
  const excesses = added(
    dealt,
    mapped(resisted, (total) => -total),
  );
  const wounds = mapped(excesses, (excess) => readWound(settings, damage, excess).result);
  const spread = chained<boolean, string>(either(odds.chance), (hit) => (hit ? wounds : certain(MISS.id)));
  return { ...odds, outcomes: sharesOf([MISS, ...RESULTS], spread) };
}

function hitOdds(play: D6Play, knows: Knows, roll: PlannedRoll, target: PlannedNumber & { damage?: Damage }): Odds {
  const { who, key, damage } = target;
  const title = i18n("odds.hit", { who: { who } });
  return withWounds(play, knows, { who, key, title, chance: chanceToReach(play, roll, target) }, damage);
}

function strayOdds(play: D6Play, { roll, targets, suffix }: Volley): Odds[] {
  const who = targets[0]?.blow.intent.ally;
  if (who === undefined) return [];
  const chance = chanceThat(totalsOf(play, roll), (total) =>
    targets.some(({ sum, blow }) => total < sum.value && sum.value - total <= coverOf(play, blow)),
  );
  return [{ who, key: `stray${suffix}`, title: i18n("odds.stray", { who: { who } }), chance }];
}

function volleyOdds(play: D6Play, knows: Knows, volleys: readonly Volley[]): Odds[] {
  return volleys.flatMap((volley) => {
    const { roll, targets } = volley;
    const odds = [...targets.map((target) => hitOdds(play, knows, roll, target)), ...strayOdds(play, volley)];
    if (volleys.length === 1) return odds;
    return odds.map((each) => ({ ...each, title: i18n("odds.with", { what: each.title, weapon: roll.title }) }));
  });
}

/** A tie goes to the side that resists, and a lock's pain must be borne first. */
function opposedOdds(play: D6Play, knows: Knows, roll: PlannedRoll, { resistance, pain, damage }: D6Plan): Odds[] {
  if (resistance && !knows(resistance.usual.who)) return [];
  const against = resistance ? totalsOf(play, resistance.usual) : certain(0);
  const wins = chained(totalsOf(play, roll), (total) => either(chanceThat(against, (other) => total > other)));
  const chance = (wins.get(true) ?? 0) * (pain ? chanceToReach(play, pain.roll, pain.difficulty) : 1);
  return [withWounds(play, knows, { who: roll.who, key: "opposed", title: i18n("odds.succeed"), chance }, damage)];
}

/** A crush needs no roll, so there is only its wound to tell of. */
function crushOdds(play: D6Play, knows: Knows, damage: Damage): Odds[] {
  const { who, key } = damage;
  const odds = { who, key, title: i18n("odds.hit", { who: { who } }), chance: 1 };
  return knows(who) ? [withWounds(play, knows, odds, damage)] : [];
}

export function d6Odds(play: D6Play, plan: D6Plan, knows: Knows): Odds[] {
  const { numbers, volleys, roll, rolls, difficulty, target, exposed = [], damage } = plan;
  if (numbers.some(({ sum }) => sum.unit === "code" && wholeDice(sum.value) > MOST_DICE)) return [];
  if (volleys) return volleyOdds(play, knows, volleys);
  if (!roll) return damage ? crushOdds(play, knows, damage) : [];
  if (rolls) return opposedOdds(play, knows, roll, plan);
  if (target) return [hitOdds(play, knows, roll, { ...target, damage })];
  if (!difficulty) return exposed.map((each) => hitOdds(play, knows, roll, each));
  const { who, key } = difficulty;
  return [{ who, key, title: i18n("odds.succeed"), chance: chanceToReach(play, roll, difficulty) }];
}
