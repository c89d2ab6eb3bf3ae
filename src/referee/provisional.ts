import type { Exchange } from "../models/exchange";
import { cardIdFor } from "../models/request";
import type { Change } from "../rules/core/changes";
import type { State } from "../rules/core/state";
import { offersOf } from "./advance";
import { loadCard } from "./cards";
import { readStateIn } from "../models/world";
import { Draft } from "../rules/core/draft";
import { drive, type Supply } from "./drive";
import { exchangeFor } from "./handle";
import { standingAnswer } from "./habits";
import { waitingOffers, waitingRequests } from "./waiting";

/** What any client can work out from the requests that still wait, while there is no referee to say. */

/** Slots, bullets and points: what a waiting request holds back from its author's next one. */
const isCost = (change: Change) => change.op === "spend" || (change.op === "add" && change.by < 0 && change.min === 0);

/** Runs an exchange with the answers on offer, and then with `more`. */
export async function foresee(id: string, exchange: Exchange, state: State, more?: Supply): Promise<Exchange> {
  const offerFor = offersOf(exchange);
  const driven = await drive(
    id,
    exchange,
    () => state,
    (need) => offerFor(need)?.answer ?? standingAnswer(need, exchange) ?? more?.(need),
  );
  return driven.resting.length ? { ...exchange, writes: [] } : driven.exchange;
}

export interface Outlook {
  /** The exchanges that have requests waiting, by the id of their card, born or not. */
  exchanges: Map<string, Exchange>;
  /** The world for a card, with the costs of the waiting requests before it taken. */
  stateFor(card: string, combat: string): State;
}

export async function outlook(): Promise<Outlook> {
  const waiting = waitingRequests();
  const offers = waitingOffers();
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
    const exchange = await foresee(card, { ...start, offered: [...start.offered, ...(offers.get(card) ?? [])] }, state);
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
