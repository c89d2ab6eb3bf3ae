/** What to roll. */
export interface Dice {
  count: number;
  sides: number;
  plus: number;
  /** How many of the dice, from the first, are added and rolled again on their highest face. */
  exploding: number;
  /** The lowest total that can be reported, where a rule may take dice away. */
  least?: number;
}

/** Far above any real pool. */
export const MAX_DICE = 100;
export const MAX_ROLLED_FACES = 1000;

/** Dice that do not explode. */
export const plainDice = (count: number, sides: number, plus = 0): Dice => ({ count, sides, plus, exploding: 0 });

export const sameDice = (a: Dice, b: Dice) =>
  a.count === b.count && a.sides === b.sides && a.plus === b.plus && a.exploding === b.exploding;

export const formatDice = ({ count, sides, plus }: Dice) =>
  `${count}D${sides}${plus > 0 ? "+" : ""}${plus ? String(plus).replace("-", "−") : ""}`;

/**
 * Groups faces by die. They come as each exploding die with its re-rolls, then the others. Null if the dice can't show
 * them.
 */
export function facesPerDie(dice: Dice, faces: readonly number[]): number[][] | null {
  if (faces.length > MAX_ROLLED_FACES) return null;
  const chains: number[][] = [];
  let open: number[] = [];
  for (const face of faces) {
    if (!Number.isInteger(face) || face < 1 || face > dice.sides) return null;
    open.push(face);
    if (face === dice.sides && chains.length < dice.exploding) continue;
    chains.push(open);
    open = [];
  }
  return chains.length === dice.count && !open.length ? chains : null;
}

function canTotal(dice: Dice, total: number): boolean {
  const most = (dice.exploding ? MAX_ROLLED_FACES : dice.count) * dice.sides + dice.plus;
  return Number.isInteger(total) && total >= (dice.least ?? dice.count + dice.plus) && total <= most;
}

/** Whether dice could show this: a total, or faces. */
export const canShow = (dice: Dice, shown: number | readonly number[]) =>
  typeof shown === "number" ? canTotal(dice, shown) : facesPerDie(dice, shown) !== null;

export const totalOf = (dice: Dice, shown: number | readonly number[]) =>
  typeof shown === "number" ? shown : shown.reduce((total, face) => total + face, dice.plus);

/** The faces of some dice, each from `throwOne`. */
export function throwDice({ count, sides, exploding }: Dice, throwOne: (sides: number) => number): number[] {
  const faces: number[] = [];
  for (let thrown = 0; thrown < count;) {
    faces.push(throwOne(sides));
    if (thrown >= exploding || faces.at(-1) !== sides) thrown++;
  }
  return faces;
}
