import type { Keyed } from "../../engine/answers";
import { sumOf, type Sum, type Term } from "../sum";

/** The value of the override that strikes a term out. Any other puts it back. */
export const STRUCK = 1;

/** Gives each term that a user added the key that strikes it out, and takes away those that the GM has struck. */
export function withStrikes({ who, key }: Keyed, sum: Sum, isStruck: (strike: Keyed) => boolean, floor?: Term): Sum {
  if (!sum.terms.some(({ addedBy }) => addedBy)) return sum;
  const terms = sum.terms.flatMap((term, index): Term | [] => {
    if (term.id === floor?.id) return [];
    if (!term.addedBy) return term;
    const strike = { who, key: `${key}.strike.${index}` };
    return isStruck(strike) ? { ...term, strike, value: 0, struck: term.value } : { ...term, strike };
  });
  return sumOf(sum.unit, terms, floor);
}
