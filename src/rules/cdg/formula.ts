import { MOST_DICE, MOST_FACES, plainDice, type Dice } from "../core/dice";

const FORMULA = /^(?:(\d{1,4})\s*)?d\s*(\d{1,4})(?:\s*([+\-−])\s*(\d{1,4}))?$/i;

/** Reads dice as people type them: `1d10`, `2D6 + 2`, `D6`. */
export function parseFormula(text: string): Dice | undefined {
  const match = FORMULA.exec(text.trim());
  if (!match) return undefined;
  const [, count = "1", sides, sign = "+", plus = "0"] = match;
  const dice = plainDice(Number(count), Number(sides), sign === "+" ? Number(plus) : 0 - Number(plus));
  return dice.count >= 1 && dice.count <= MOST_DICE && dice.sides >= 2 && dice.sides <= MOST_FACES ? dice : undefined;
}
