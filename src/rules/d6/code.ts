import { parsePips } from "../core/dice-code";

/** Dice and pips in their tidy form: `3D+2`, `3D`, `+2`, `0D`. */
export type Code = string;

/** Pips in a die. */
export const DIE = 3;
const MAX_PIPS = 50 * DIE;

/** A code as people type it, in pips. A bare number is refused, since it could mean dice or pips. */
export function parseCode(text: string): number | undefined {
  const pips = parsePips(text);
  return pips !== undefined && pips >= 0 && pips <= MAX_PIPS ? pips : undefined;
}

/** A stored code, in pips; blank is 0. It reads all that `formatCode` writes, so a skill can be below its attribute. */
export function pipsOf(code: Code): number {
  if (!code.startsWith("−")) return parsePips(code) ?? 0;
  const size = code.slice(1).replace("−", "+");
  return -(parsePips(size) ?? parsePips(`+${size}`) ?? 0);
}

export const wholeDice = (pips: number) => Math.floor(pips / DIE);

/** Half the dice, rounded up, without the pips. */
export const halfDice = (pips: number) => Math.ceil(wholeDice(pips) / 2) * DIE;
