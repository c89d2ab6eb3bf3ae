/** The chance of each value that something can have. They add up to 1. */
export type Distribution<T = number> = ReadonlyMap<T, number>;

/** A distribution with one value. */
export const certain = <T>(value: T): Distribution<T> => new Map([[value, 1]]);

/** The distribution of a second random event that depends on a first. */
export function chained<T, U>(first: Distribution<T>, next: (value: T) => Distribution<U>): Distribution<U> {
  const distribution = new Map<U, number>();
  first.forEach((chance, value) =>
    next(value).forEach((share, result) => distribution.set(result, (distribution.get(result) ?? 0) + chance * share)),
  );
  return distribution;
}

/** The distribution of a function of a random value. */
export function mapped<T, U>(source: Distribution<T>, change: (value: T) => U): Distribution<U> {
  const distribution = new Map<U, number>();
  source.forEach((chance, value) => {
    const result = change(value);
    distribution.set(result, (distribution.get(result) ?? 0) + chance);
  });
  return distribution;
}

/** The distribution of the sum of two independent whole numbers. There are thousands of pairs, so it uses arrays. */
export function distributionOfSum(first: Distribution, second: Distribution): Distribution {
  const [values, chances] = [Int32Array.from(second.keys()), Float64Array.from(second.values())];
  const least = Math.min(...first.keys()) + Math.min(...values);
  const tally = new Float64Array(Math.max(...first.keys()) + Math.max(...values) - least + 1);
  first.forEach((chance, value) => {
    for (let index = 0; index < values.length; index++) {
      const place = value + (values[index] ?? 0) - least;
      tally[place] = (tally[place] ?? 0) + chance * (chances[index] ?? 0);
    }
  });
  return new Map(Array.from(tally, (chance, place) => [least + place, chance]));
}

export function chanceThat<T>(distribution: Distribution<T>, holds: (value: T) => boolean): number {
  let total = 0;
  distribution.forEach((chance, value) => (total += holds(value) ? chance : 0));
  return total;
}

/** True with this chance, and otherwise false. */
export const booleanDistribution = (chance: number): Distribution<boolean> =>
  new Map([
    [true, chance],
    [false, 1 - chance],
  ]);
