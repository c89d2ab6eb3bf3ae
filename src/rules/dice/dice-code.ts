import { PIPS_IN_A_DIE } from "../state/text";

/** The parts of a dice code such as `2D6+1`, `3D`, `D10`, `-1D` or `+2`. A part that wasn't written is undefined. */
export interface DiceCode {
  /** The sign before the number of dice. */
  sign?: string;
  count?: number;
  /** What follows the `D`, as it was written. */
  sides?: string;
  plus: number;
}

const DICE_CODE = /^(?:([+-])?(?:(\d+) ?d|d(?= ?\d))( ?\d+)?)? ?([+-] ?\d+)?$/i;

/** Splits a dice code as people type it, with any spacing, case or dash. */
export function parseDiceCode(text: string): DiceCode | undefined {
  const [whole, sign, count, sides, plus = "0"] =
    DICE_CODE.exec(text.trim().replace(/[−–]/g, "-").replace(/\s+/g, " ")) ?? [];
  return whole
    ? { sign, count: count ? Number(count) : undefined, sides, plus: Number(plus.replace(" ", "")) }
    : undefined;
}

/** A code of six-sided dice, in pips. Pips alone need their sign, since `2` could mean dice. */
export function parsePips(text: string, { signedDice = false } = {}): number | undefined {
  if (text.trim() === "0") return 0;
  const code = parseDiceCode(text);
  if (!code || (code.sign && !signedDice)) return undefined;
  if (code.sides && (code.sides !== "6" || code.count === undefined)) return undefined;
  return (code.sign === "-" ? -1 : 1) * (code.count ?? 0) * PIPS_IN_A_DIE + code.plus;
}
