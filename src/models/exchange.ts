import type { Answer, Need } from "../rules/core/answers";
import type { Change } from "../rules/core/changes";
import type { Intent } from "../rules/core/intent";
import type { Refusal } from "../rules/core/refusal";
import type { Id } from "../rules/core/state";
import type { Line } from "../rules/core/trace";
import type { Word } from "../rules/core/words";

/**
 * - `open`: waits for an answer, and has cost nothing yet.
 * - `refused`: waits for the GM to allow, re-roll or discard it.
 * - `committing`, `undoing`: its changes are stored and being written. Any referee can finish the job.
 */
export const STATUSES = ["open", "refused", "committing", "done", "undoing", "undone", "discarded"] as const;

/** Foundry's roll modes. A private roll is for its author and the GMs, and a blind one for the GMs alone. */
export const SECRECIES = ["public", "private", "blind"] as const;
export type Secrecy = (typeof SECRECIES)[number];

/** A character as they were when the card was made, so that it still reads after they are renamed or deleted. */
export interface Named {
  who: Id;
  name: string;
  hidden: boolean;
  /** The `veil` of each secret mark that they had. */
  veils?: string[];
}

/** An answer that the rules have not asked for yet, with the user who vouches for it. */
export interface Offered {
  user: string;
  answer: Answer;
}

/** All that a card stores. It is drawn from this alone. */
export interface Exchange {
  status: (typeof STATUSES)[number];
  /** The user who asked for it. */
  requester: string;
  secrecy: Secrecy;
  combat: string;
  intent: Intent;
  /** The GM has allowed what the rules refused. */
  forced: boolean;
  /** A list of one, like `refusals`, so that an update replaces it whole. */
  titles: Word[];
  refusals: Refusal[];
  names: Named[];
  answers: Answer[];
  offered: Offered[];
  needs: Need[];
  trace: Line[];
  changes: Change[];
  uses: string[];
  next: Intent[];
  /** The changes that take it back, once it is being undone. */
  inverse: Change[];
  /** Its place among all applied exchanges. It grows with each commit, and so tells commits of one card apart. */
  order: number;
  /** Undone by stepping back in the tracker: going forward again reuses its dice. */
  rewound: boolean;
  /** The requests that have been taken into it. */
  requests: string[];
}

export const newExchange = (fields: Pick<Exchange, "requester" | "combat" | "intent">): Exchange => ({
  status: "open",
  secrecy: "public",
  forced: false,
  titles: [],
  refusals: [],
  names: [],
  answers: [],
  offered: [],
  needs: [],
  trace: [],
  changes: [],
  uses: [],
  next: [],
  inverse: [],
  order: 0,
  rewound: false,
  requests: [],
  ...fields,
});
