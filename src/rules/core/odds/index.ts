import type { Keyed } from "../answers";
import type { Id } from "../state";
import type { DisplayText } from "../text";
import type { Distribution } from "./distribution";

export interface Outcome {
  id: string;
  label: DisplayText;
}

export interface Share extends Outcome {
  chance: number;
}

/** One thing that an action tries, keyed as the line of the card that will say how it went. Chances are from 0 to 1. */
export interface Odds extends Keyed {
  title: DisplayText;
  chance: number;
  /** Every way that it can end, from the worst for whoever rolls to the best. */
  outcomes?: readonly Share[];
  /** The wounds, where the outcomes are grades. */
  wounds?: readonly Share[];
}

/** Whether whoever asks may read a character's sheet. */
export type Knows = (who: Id) => boolean;

export const sharesOf = (outcomes: readonly Outcome[], spread: Distribution<string>): Share[] =>
  outcomes.map((outcome) => ({ ...outcome, chance: spread.get(outcome.id) ?? 0 }));
