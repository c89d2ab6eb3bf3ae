import type { Exchange } from "../../models/exchange";
import { cardIdFor } from "../../models/request";
import { readStateIn } from "../../models/world";
import type { Change } from "../../rules/core/changes";
import { Draft } from "../../rules/core/draft";
import type { State } from "../../rules/core/state";
import { submittedAnswerFinder } from "../shared/advance";
import { standingAnswer } from "../shared/auto-answers";
import { loadCard } from "../shared/cards";
import { exchangeFor, queuedAnswers, queuedRequests } from "../shared/requests";
import { resolveWith, type AnswerSource } from "../shared/resolve";

/** What any client can work out from the requests that still wait, while there is no referee to say. */

/** Slots, bullets and points: what a waiting request holds back from its author's next one. */
const isCost = (change: Change) => change.op === "spend" || (change.op === "add" && change.by < 0 && change.min === 0);

/** Runs an exchange with the answers on offer, and then with `more`. */
export async function previewExchange(
  id: string,
  exchange: Exchange,
  state: State,
  more?: AnswerSource,
): Promise<Exchange> {
  const offerFor = submittedAnswerFinder(exchange);
  const driven = await resolveWith(
    id,
    exchange,
    () => state,
    (need) => offerFor(need)?.answer ?? standingAnswer(need, exchange) ?? more?.(need),
  );
  return driven.dependents.length ? { ...exchange, writes: [] } : driven.exchange;
}

export interface QueuePreview {
  /** The exchanges that have requests waiting, by the id of their card, born or not. */
  exchanges: Map<string, Exchange>;
  /** The world for a card, with the costs of the waiting requests before it taken. */
  stateFor(card: string, combat: string): State;
}

export async function previewQueue(): Promise<QueuePreview> {
  const waiting = queuedRequests();
  const offers = queuedAnswers();
  const starts = new Map<string, Exchange>();
  for (const { sender, request } of waiting) {
    const card = request.kind === "act" ? cardIdFor(sender.id) : request.card;
    const exchange = starts.get(card) ?? loadCard(card) ?? (request.kind === "act" && exchangeFor(sender, request));
    if (!exchange || "refusal" in exchange || exchange.status !== "open") continue;
    starts.set(card, exchange);
  }
  const exchanges = new Map<string, Exchange>();
  const states = new Map<string, State>();
  const costs: Change[] = [];
  for (const [card, start] of starts) {
    const state = new Draft(readStateIn(start.combat), costs);
    const exchange = await previewExchange(
      card,
      { ...start, offered: [...start.offered, ...(offers.get(card) ?? [])] },
      state,
    );
    states.set(card, state);
    exchanges.set(card, exchange);
    costs.push(
      ...exchange.writes.filter(
        (change) => isCost(change) && (change.op === "spend" || ("who" in change && change.who === start.intent.by)),
      ),
    );
  }
  return { exchanges, stateFor: (card, combat) => states.get(card) ?? new Draft(readStateIn(combat), costs) };
}
