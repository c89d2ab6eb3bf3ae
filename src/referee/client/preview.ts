import { exchangeAt } from "../../models/messages";
import { type Exchange, playedCardOf } from "../../models/messages/exchange";
import { cardIdFor } from "../../models/messages/request";
import { readStateIn } from "../../models/world";
import { t } from "../../platform/language";
import type { Change } from "../../rules/engine/changes";
import { Draft } from "../../rules/engine/draft";
import type { Intent } from "../../rules/engine/intent";
import { withdrawnBy } from "../../rules/history";
import type { State } from "../../rules/state/state";
import { submittedAnswerFinder } from "../shared/advance";
import { standingAnswer } from "../shared/auto-answers";
import { cardTitle } from "../shared/card-text";
import { cardForUser, loadCard } from "../shared/cards";
import { chatIndex } from "../shared/chat-index";
import { logOfWorld } from "../shared/history";
import { type AnswerSource, playExchange } from "../shared/play";
import { combatOfIntent, exchangeFor, queuedAnswers, queuedRequests } from "../shared/requests";

/** What any client can work out from the requests that still wait, while there is no referee to say. */

/** Whether a change spends a slot, metres, bullets or points. A queued request reserves those. */
const isCost = (change: Change) =>
  change.op === "spend" ||
  (change.op === "entry" && !!(change.to?.extra?.moved ?? change.to?.extra?.paid)) ||
  (change.op === "add" && change.by < 0 && change.min === 0);

/** Resolves an exchange with its submitted answers, and then with `more`. It writes nothing. */
export async function previewExchange(
  id: string,
  exchange: Exchange,
  state: State,
  more?: AnswerSource,
): Promise<Exchange> {
  const submittedFor = submittedAnswerFinder(exchange);
  const answerTo: AnswerSource = (need) => submittedFor(need)?.answer ?? standingAnswer(need, exchange) ?? more?.(need);
  return (await playExchange({ id, exchange }, answerTo, { state, alone: true })).exchange;
}

/** What the queued requests will come to. */
export interface QueuePreview {
  /** The exchanges that have requests waiting, by the id of their card, which may not exist yet. */
  exchanges: Map<string, Exchange>;
  /** The world for a card, with the costs of the waiting requests before it taken. */
  stateFor(card: string, combat: string): State;
}

let latestCosts: readonly Change[] = [];

/** The world with the costs that the queue had when it was last looked at, for whoever can't wait for a preview. */
export const stateAfterQueue = (combat: string): State =>
  new Draft(readStateIn(combat), chatIndex.requests.size ? latestCosts : []);

/** Resolves the queued requests on this client, writing nothing. */
export async function previewQueue(): Promise<QueuePreview> {
  const waiting = queuedRequests();
  const queued = queuedAnswers();
  const starts = new Map<string, Exchange>();
  for (const { sender, request } of waiting) {
    if (request.kind === "order") continue;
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
      { ...start, submitted: [...start.submitted, ...(queued.get(card) ?? [])] },
      state,
    );
    states.set(card, state);
    exchanges.set(card, exchange);
    const isOwnCost = (change: Change) =>
      isCost(change) && (change.op === "spend" || ("who" in change && change.who === start.intent.by));
    costs.push(...exchange.changes.filter(isOwnCost).slice(start.changes.filter(isOwnCost).length));
  }
  latestCosts = costs;
  return { exchanges, stateFor: (card, combat) => states.get(card) ?? new Draft(readStateIn(combat), costs) };
}

/** A warning for each open question that an action would withdraw, as one does by spending the slot for a dodge. */
export function givingUpWarnings(intent: Intent): string[] {
  const open = [...chatIndex.open].flatMap((id) => {
    const exchange = exchangeAt(id);
    return exchange?.needs.some(({ who }) => who === intent.by) ? playedCardOf(id, exchange) : [];
  });
  if (!open.length) return [];
  const combat = combatOfIntent(intent);
  const lost = withdrawnBy(logOfWorld(readStateIn(combat)), { id: "next", combat, intent, answers: [] }, open);
  return lost.flatMap(({ id }) => {
    const exchange = exchangeAt(id);
    const card = exchange && cardForUser(exchange, game.user.id);
    return card ? t("history.givesUp", { who: card.toText({ who: intent.by ?? "" }), card: cardTitle(card) }) : [];
  });
}
