import type { Keyed } from "../../engine/answers";
import type { Id } from "../../state/state";
import type { DisplayText } from "../../state/text";
import type { Distribution } from "./distribution";

/** One way that an action can end. */
export interface Outcome {
  id: string;
  label: DisplayText;
}

/** An outcome with its chance. */
export interface OutcomeWithChance extends Outcome {
  chance: number;
}

/** The chance, from 0 to 1, of one thing that an action tries. Its key is that of the matching line on the card. */
export interface Odds extends Keyed {
  title: DisplayText;
  chance: number;
  /** Every way that it can end, from the worst for whoever rolls to the best. */
  outcomes?: readonly OutcomeWithChance[];
  /** The wounds, where the outcomes are grades. */
  wounds?: readonly OutcomeWithChance[];
}

/** Whether whoever asks may read a character's sheet. */
export type MayReadSheet = (who: Id) => boolean;

export const sharesOf = (outcomes: readonly Outcome[], distribution: Distribution<string>): OutcomeWithChance[] =>
  outcomes.map((outcome) => ({ ...outcome, chance: distribution.get(outcome.id) ?? 0 }));
