import { valueOf, type Term, type Terms } from "../../dice/sum";
import { halfDice } from "../character/code";

/** A doubling or a halving: given the value so far, the term that takes it to the new one. */
export type Scaling = (soFar: number) => Term;

/** What one rule does to a roll. `planRoll` applies each part at its step, so rules combine in any order. */
export interface RollModifiers {
  /** Step 2. */
  halvings?: readonly Scaling[];
  /** Step 3, in pips. */
  dice?: Terms;
}

/** Rolling, step 2: the pips are dropped and the dice rounded up, unless `half` says otherwise. */
export const halving =
  (term: Term, half = halfDice): Scaling =>
  (soFar) => ({ ...term, value: half(soFar) - soFar });

/** Adds each scaling's term in turn. */
export const applyScalings = (terms: Terms, scalings: readonly Scaling[]): Terms =>
  scalings.reduce((soFar, scaling) => [...soFar, scaling(valueOf(soFar))], terms);
