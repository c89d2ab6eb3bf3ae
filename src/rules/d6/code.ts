import type { Code } from "./character";

/** Pips in a die. */
export const DIE = 3;
const MOST_PIPS = 50 * DIE;
const CODE = /^(?:(\d+) ?d6?)? ?(?:([+-]) ?(\d+))?$/;

function read(text: string): number | undefined {
  const tidy = text.trim().toLowerCase().replace(/[−–]/g, "-").replace(/\s+/g, " ");
  if (tidy === "0") return 0;
  const match = tidy ? CODE.exec(tidy) : null;
  if (!match) return undefined;
  const [, dice = 0, sign, pips = 0] = match;
  return Number(dice) * DIE + (sign === "-" ? -1 : 1) * Number(pips);
}

/** A code as people type it, in pips. A bare number is refused, since it could mean dice or pips. */
export function parseCode(text: string): number | undefined {
  const pips = read(text);
  return pips !== undefined && pips >= 0 && pips <= MOST_PIPS ? pips : undefined;
}

/** A stored code, in pips; blank is 0. It reads all that `formatCode` writes, so a skill can be below its attribute. */
export function pipsOf(code: Code): number {
  if (!code.startsWith("−")) return read(code) ?? 0;
  const size = code.slice(1).replace("−", "+");
  return -(read(size) ?? read(`+${size}`) ?? 0);
}

export const wholeDice = (pips: number) => Math.floor(pips / DIE);

/** Half the dice, rounded up, without the pips. */
export const halfDice = (pips: number) => Math.ceil(wholeDice(pips) / 2) * DIE;
