import type { Parts, Scaling, Term } from "../../dice/sum";
import { halfDice } from "../character/code";

/** What one rule does to a roll. `planRoll` applies each part at its step, so rules combine in any order. */
export interface RollModifiers {
  /** Step 2. */
  halvings?: readonly Scaling[];
  /** Step 3, in pips. */
  dice?: Parts;
}

/** Rolling, step 2: the pips are dropped and the dice rounded up, unless `half` says otherwise. */
export const halving =
  (term: Term, half = halfDice): Scaling =>
  (soFar) => ({ ...term, value: half(soFar) - soFar });
