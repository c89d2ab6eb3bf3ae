import type { Dice } from "../dice";
import { booleanDistribution, certain, chained, distributionOfSum, type Distribution } from "./distribution";

/** The wild die is followed this far. A longer run comes less than once in two thousand million rolls. */
const MAX_EXPLOSIONS = 12;

const known = new Map<string, Distribution>();

function remembered(key: string, work: () => Distribution): Distribution {
  const distribution = known.get(key) ?? work();
  known.set(key, distribution);
  return distribution;
}

/** By total, the chance that the dice come to it with none above `highest`. */
function sumsUpTo(count: number, sides: number, highest: number): number[] {
  let sums = [1];
  for (let die = 0; die < count; die++) {
    const before = sums;
    let reaching = 0;
    sums = Array.from({ length: before.length + highest }, (_, total) => {
      reaching += (before[total - 1] ?? 0) - (before[total - 1 - highest] ?? 0);
      return Math.max(0, reaching) / sides;
    });
  }
  return sums;
}

/** The distribution of the total of dice that do not explode. */
export const plainTotals = ({ count, sides, plus }: Dice): Distribution =>
  remembered(`${count}d${sides}+${plus}`, () => {
    const sums = sumsUpTo(count, sides, sides);
    return new Map(sums.slice(count).map((chance, above) => [count + above + plus, chance]));
  });

function withoutHighest({ count, sides, plus }: Dice): Distribution {
  if (!count) return certain(plus);
  const distribution = new Map<number, number>();
  let below: number[] = [];
  for (let highest = 1; highest <= sides; highest++) {
    const sums = sumsUpTo(count, sides, highest);
    for (let sum = count - 1 + highest; sum < sums.length; sum++) {
      const total = sum - highest + plus;
      distribution.set(total, (distribution.get(total) ?? 0) + Math.max(0, (sums[sum] ?? 0) - (below[sum] ?? 0)));
    }
    below = sums;
  }
  return distribution;
}

function wildDie(sides: number): Distribution {
  const distribution = new Map<number, number>();
  for (let explosions = 0; explosions <= MAX_EXPLOSIONS; explosions++) {
    const highest = explosions < MAX_EXPLOSIONS ? sides - 1 : sides;
    for (let face = 1; face <= highest; face++) distribution.set(explosions * sides + face, sides ** -(explosions + 1));
  }
  return distribution;
}

/** A pool with a wild die. If it `cancels`, its first 1 takes itself and the highest other die away. */
export const wildTotals = (dice: Dice, cancels: boolean): Distribution =>
  remembered(`${dice.count}w${dice.sides}+${dice.plus}|${cancels}`, () => {
    const [wild, others] = [wildDie(dice.sides), { ...dice, count: dice.count - 1 }];
    if (!cancels) return distributionOfSum(wild, plainTotals(others));
    const one = 1 / dice.sides;
    const aboveOne = new Map([...wild].slice(1).map(([total, chance]) => [total, chance / (1 - one)]));
    return chained(booleanDistribution(one), (isOne) =>
      isOne ? withoutHighest(others) : distributionOfSum(aboveOne, plainTotals(others)),
    );
  });
