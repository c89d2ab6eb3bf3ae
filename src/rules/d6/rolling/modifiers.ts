import { valueOf, type Term, type Terms } from "../../core/sum";

/** A doubling or a halving: given the value so far, the term that takes it to the new one. */
export type Scaling = (soFar: number) => Term;

/** What one rule does to a roll. The builder puts each part at its step, so rules combine in any order. */
export interface RollModifiers {
  /** Step 2. */
  halvings?: readonly Scaling[];
  /** Step 3, in pips. */
  dice?: Terms;
  /** Step 5. */
  onTotal?: readonly Scaling[];
}

export const scaled = (terms: Terms, scalings: readonly Scaling[]): Terms =>
  scalings.reduce((soFar, scaling) => [...soFar, scaling(valueOf(soFar))], terms);
