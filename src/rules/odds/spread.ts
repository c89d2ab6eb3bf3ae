/** The chance of each value that something can have. They add up to 1. */
export type Spread<T = number> = ReadonlyMap<T, number>;

export const certain = <T>(value: T): Spread<T> => new Map([[value, 1]]);

/** One thing that chance decides, and then another that depends on it. */
export function chained<T, U>(first: Spread<T>, next: (value: T) => Spread<U>): Spread<U> {
  const spread = new Map<U, number>();
  first.forEach((chance, value) =>
    next(value).forEach((share, result) => spread.set(result, (spread.get(result) ?? 0) + chance * share)),
  );
  return spread;
}

export function mapped<T, U>(source: Spread<T>, change: (value: T) => U): Spread<U> {
  const spread = new Map<U, number>();
  source.forEach((chance, value) => {
    const result = change(value);
    spread.set(result, (spread.get(result) ?? 0) + chance);
  });
  return spread;
}

export function chanceThat<T>(spread: Spread<T>, holds: (value: T) => boolean): number {
  let total = 0;
  spread.forEach((chance, value) => (total += holds(value) ? chance : 0));
  return total;
}

export const either = (chance: number): Spread<boolean> =>
  new Map([
    [true, chance],
    [false, 1 - chance],
  ]);
