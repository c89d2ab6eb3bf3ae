import type { Id } from "../state/state";
import type { DisplayText } from "../state/text";

/** Who says so: the ruleset's text, OpenD6, our ruling, the GM, an item or effect on the sheet, or whoever sent the action. */
export type Origin = "text" | "opend6" | "ruling" | "gm" | "sheet" | "module";

/** `code` counts pips, three to a die. */
export type Unit = "number" | "code";

/** One part of a number. A doubling or a halving is the amount that it adds or takes, so that parts always add up. */
export interface Term {
  /** Also the language key of its label, unless it has its own. */
  id: string;
  value: number;
  origin: Origin;
  /** The heading of the rules that explains it. */
  rule: string;
  label?: DisplayText;
  /** The name of the user who added it. */
  addedBy?: string;
  /** The key of the override with which the GM strikes it out. */
  strike?: { who: Id; key: string };
  /** What it was worth before the GM struck it out. */
  struck?: number;
}

/** A number with the terms that explain it. */
export interface Sum {
  unit: Unit;
  value: number;
  terms: readonly Term[];
}

/** Lists of terms may hold `condition && term`. */
export type Terms = readonly (Term | false | undefined)[];

/** The total of some terms. */
export const valueOf = (terms: Terms) => terms.reduce((total, term) => total + (term ? term.value : 0), 0);

/** With a `floor`, whose value is the least that the sum may be, a term makes up any shortfall. */
export function sumOf(unit: Unit, parts: Terms, floor?: Term): Sum {
  const terms = parts.filter((term) => !!term);
  const value = valueOf(terms);
  if (!floor || value >= floor.value) return { unit, value, terms };
  return { unit, value: floor.value, terms: [...terms, { ...floor, value: floor.value - value }] };
}

/** Whether the GM has corrected a number. */
export const isOverridden = ({ terms }: Sum) =>
  terms.some(({ id, struck }) => id === "term.override" || struck !== undefined);

/** A doubling or a halving: given the value so far, the term that takes it to the new one. */
export type Scaling = (soFar: number) => Term;

/** Adds each scaling's term in turn. */
export const applyScalings = (terms: Terms, scalings: readonly Scaling[]): Terms =>
  scalings.reduce((soFar, scaling) => [...soFar, scaling(valueOf(soFar))], terms);

/** Terms, and any halvings or doublings among them. */
export type Parts = readonly (Terms[number] | Scaling)[];

/** A number's own terms, then each scaling of those, and then the other terms. */
export function joinParts(own: Terms, parts: Parts): Terms {
  const scalings = parts.filter((part) => typeof part === "function");
  return [...applyScalings(own, scalings), ...parts.filter((part) => typeof part !== "function")];
}
