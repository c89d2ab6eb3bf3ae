import type { Answer, Need } from "../../rules/engine/answers";
import type { Card, CharacterOnCard, Secrecy } from "../../rules/knowledge/card-view";
import type { Change } from "../../rules/engine/changes";
import type { PlayedCard } from "../../rules/history/log";
import type { Moment } from "../../rules/history/moment";
import type { Intent } from "../../rules/engine/intent";
import type { Refusal } from "../../rules/engine/refusal";
import type { DisplayText } from "../../rules/state/text";
import type { Line } from "../../rules/engine/trace";

/**
 * - `open`: waits for an answer. It has been applied as far as it has got.
 * - `refused`: waits for the GM to allow, re-roll or discard it.
 * - `committing`, `undoing`: its changes are stored and being written. Any referee can finish the job.
 * - `void`: can't be played, since an earlier card has changed.
 */
export const EXCHANGE_STATUSES = [
  "open",
  "refused",
  "committing",
  "done",
  "undoing",
  "undone",
  "discarded",
  "void",
] as const;

/** An answer that the rules have not asked for yet, with the user who sent it. */
export interface SubmittedAnswer {
  user: string;
  answer: Answer;
}

/** All that a card stores. It is drawn from this alone. */
export interface Exchange extends Card {
  status: (typeof EXCHANGE_STATUSES)[number];
  /** The roll mode that it was sent with. Its `secrecy` is public for as long as it has no roll to hide. */
  rollMode: Secrecy;
  combat: string;
  /** The GM has allowed what the rules refused. */
  forced: boolean;
  titles: DisplayText[];
  refusals: Refusal[];
  names: CharacterOnCard[];
  answers: readonly Answer[];
  /** Answers that were sent before the rules asked for them. */
  submitted: SubmittedAnswer[];
  needs: readonly Need[];
  trace: readonly Line[];
  /** What it does, at the moment when it was declared. */
  changes: readonly Change[];
  /** While a later commit or its undo is under way, what that writes. */
  writes: readonly Change[];
  /** While a commit is under way, what the referee does after it. */
  next: readonly Intent[];
  /** When it was declared, among all exchanges. It is 0 for a card that is no part of history. */
  stamp: number;
  /** When it last changed, counted in the same way. */
  revised: number;
  /** A list of one. */
  moments: Moment[];
  /** Who is told that its result has changed because an earlier card did: the GMs alone, if only secret lines have. */
  playedAgain: "no" | "gm" | "everyone";
  /** The later cards whose results it has changed. */
  changedCards: string[];
  /** An answer, a correction or its undo was applied to the present, since later cards could not be played again. */
  inPresent: boolean;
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
  rollMode: "public",
  forced: false,
  titles: [],
  refusals: [],
  names: [],
  answers: [],
  submitted: [],
  needs: [],
  trace: [],
  changes: [],
  writes: [],
  next: [],
  stamp: 0,
  revised: 0,
  moments: [],
  playedAgain: "no",
  changedCards: [],
  inPresent: false,
  rewound: false,
  requests: [],
  squad: "",
  ...fields,
});

/** Whether it has been declared, and not taken back. A void card still has its place. */
export const isInHistory = ({ stamp, status }: Exchange) =>
  stamp > 0 && !["undoing", "undone", "discarded"].includes(status);

export const isApplied = (exchange: Exchange) => isInHistory(exchange) && exchange.status !== "void";

/** The clock was moved from outside Asalto, and nothing came of it. */
export const isIdleTime = ({ intent, trace }: Exchange) =>
  intent.do === "wait" && intent.from !== undefined && !trace.length;

/** Idle time and a free move are part of history, but no card is drawn. */
export const isUnseen = (card: Exchange) =>
  isIdleTime(card) || (card.intent.do === "move" && !card.trace.length && !card.needs.length && !card.refusals.length);

/** Its questions can be answered, though what it has done so far may still be being written. */
export const isOpen = ({ status, needs }: Exchange) =>
  status === "open" || (status === "committing" && needs.length > 0);

const roundChange = ({ changes }: Exchange) => changes.find((change) => change.op === "round");

/** The number of the round that an exchange started, if it started one. */
export const roundOpenedBy = (exchange: Exchange) => roundChange(exchange)?.to?.number;

export const endsCombat = (exchange: Exchange) => roundChange(exchange)?.to === null;

/** The part of a card that the rules need to play it again. */
export function playedCardOf(id: string, exchange: Exchange): PlayedCard {
  const { combat, answers, needs, trace, stamp, changes, moments, forced, rollMode, requester, status } = exchange;
  const intent = forced ? { ...exchange.intent, force: true } : exchange.intent;
  const veil = { public: undefined, private: requester, blind: "" }[rollMode];
  const card = { id, combat, intent, answers, veil, stamp, needs, trace, changes };
  return { ...card, moment: moments[0] ?? {}, isVoid: status === "void" };
}
