import type { Answer, Need } from "../rules/core/answers";
import type { Card, CharacterOnCard } from "../rules/core/card-view";
import type { Change } from "../rules/core/changes";
import type { Sequel } from "../rules/core/history";
import type { Intent } from "../rules/core/intent";
import type { DeclaredExchange, LaterCommit, Moment } from "../rules/core/moment";
import type { Refusal } from "../rules/core/refusal";
import type { DisplayText } from "../rules/core/text";
import type { Line } from "../rules/core/trace";

/**
 * - `open`: waits for an answer. It has been applied as far as it has got.
 * - `refused`: waits for the GM to allow, re-roll or discard it.
 * - `committing`, `undoing`: its changes are stored and being written. Any referee can finish the job.
 */
export const EXCHANGE_STATUSES = ["open", "refused", "committing", "done", "undoing", "undone", "discarded"] as const;

/** An answer that the rules have not asked for yet, with the user who sent it. */
export interface SubmittedAnswer {
  user: string;
  answer: Answer;
}

/** All that a card stores. It is drawn from this alone. */
export interface Exchange extends Card {
  status: (typeof EXCHANGE_STATUSES)[number];
  combat: string;
  /** The GM has allowed what the rules refused. */
  forced: boolean;
  titles: DisplayText[];
  refusals: Refusal[];
  names: CharacterOnCard[];
  answers: Answer[];
  /** Answers that were sent before the rules asked for them. */
  offered: SubmittedAnswer[];
  needs: Need[];
  trace: Line[];
  /** The last lines of `trace`, which a late answer or a correction has added. */
  lateLines: Line[];
  /** What it does, at the moment when it was declared. */
  changes: readonly Change[];
  sequels: readonly Sequel[];
  uses: readonly string[];
  next: readonly Intent[];
  /** What its latest commit writes. */
  writes: readonly Change[];
  /** The changes that take it back, once it is being undone. */
  inverse: Change[];
  /** When it was declared, among all exchanges. It is 0 until its first commit. */
  order: number;
  /** A list of one. */
  moments: Moment[];
  revisions: LaterCommit[];
  /** Undone by stepping back in the tracker: going forward again reuses its dice. */
  rewound: boolean;
  /** The requests that have been taken into it. */
  requests: string[];
  /** The id of the squad's order that it is a line of, if any. */
  squad: string;
}

/** An exchange with the id of its card. */
export interface IdentifiedCard {
  id: string;
  exchange: Exchange;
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
  lateLines: [],
  changes: [],
  sequels: [],
  writes: [],
  moments: [],
  revisions: [],
  uses: [],
  next: [],
  inverse: [],
  order: 0,
  rewound: false,
  requests: [],
  squad: "",
  ...fields,
});

/** Whether it has been declared, and not taken back. */
export const isApplied = ({ order, status }: Exchange) =>
  order > 0 && !["undoing", "undone", "discarded"].includes(status);

/** Its questions can be answered, though what it has done so far may still be being written. */
export const isOpen = ({ status, needs }: Exchange) =>
  status === "open" || (status === "committing" && needs.length > 0);

const roundChange = ({ changes }: Exchange) => changes.find((change) => change.op === "round");

/** The number of the round that an exchange started, if it started one. */
export const roundOpenedBy = (exchange: Exchange) => roundChange(exchange)?.to?.number;

export const endsCombat = (exchange: Exchange) => roundChange(exchange)?.to === null;

/** The part of a card that the rules need to resolve it again. */
export function declaredOf(id: string, exchange: Exchange): DeclaredExchange {
  const { intent, needs, order, changes, sequels, uses, moments } = exchange;
  return { id, intent, needs, order, changes, sequels, uses, moment: moments[0] };
}
