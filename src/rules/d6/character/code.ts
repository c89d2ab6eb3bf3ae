import { parsePips } from "../../dice/dice-code";
import { PIPS_IN_A_DIE } from "../../state/text";

/** Dice and pips in their tidy form: `3D+2`, `3D`, `+2`, `0D`. */
export type Code = string;

export const MAX_PIPS = 50 * PIPS_IN_A_DIE;

/** A code as people type it, in pips. A bare number is refused, since it could mean dice or pips. */
export function parseCode(text: string): number | undefined {
  const pips = parsePips(text);
  return pips !== undefined && pips >= 0 && pips <= MAX_PIPS ? pips : undefined;
}

function readPips(code: Code): number {
  if (!code.startsWith("−")) return parsePips(code) ?? 0;
  const size = code.slice(1).replace("−", "+");
  return -(parsePips(size) ?? parsePips(`+${size}`) ?? 0);
}

/** A world has few different codes, and every roll reads several. */
const known = new Map<Code, number>();

/** A stored code, in pips; blank is 0. It reads all that `formatCode` writes, so a skill can be below its attribute. */
export function pipsOf(code: Code): number {
  const pips = known.get(code) ?? readPips(code);
  known.set(code, pips);
  return pips;
}

export const wholeDice = (pips: number) => Math.floor(pips / PIPS_IN_A_DIE);

/** Half the dice, rounded up, without the pips. */
export const halfDice = (pips: number) => Math.ceil(wholeDice(pips) / 2) * PIPS_IN_A_DIE;
