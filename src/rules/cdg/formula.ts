import { MAX_DICE, plainDice, type Dice } from "../dice/dice";
import { parseDiceCode } from "../dice/dice-code";

/** A formula has no number of five digits, and no en dash for a minus. */
const NOT_IN_FORMULA = /\d{5}|–/;

const MAX_SIDES = 1000;

/** Reads dice as people type them: `1d10`, `2D6 + 2`, `D6`. */
export function parseFormula(text: string): Dice | undefined {
  const code = parseDiceCode(text);
  if (!code?.sides || code.sign || NOT_IN_FORMULA.test(text)) return undefined;
  const dice = plainDice(code.count ?? 1, Number(code.sides), code.plus || 0);
  return dice.count >= 1 && dice.count <= MAX_DICE && dice.sides >= 2 && dice.sides <= MAX_SIDES ? dice : undefined;
}
