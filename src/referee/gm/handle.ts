import { isApplied, newExchange, type Exchange } from "../../models/exchange";
import { exchangeAt } from "../../models/messages";
import { cardIdFor, type Request, type RequestOf } from "../../models/request";
import { readState } from "../../models/world";
import { answererOf, fallbackOf, identityOf, type Need } from "../../rules/core/answers";
import { NO_INTENT } from "../../rules/core/intent";
import type { Refusal } from "../../rules/core/refusal";
import { i18n } from "../../rules/core/text";
import { advanceExchange, advanceWithOverride } from "../shared/advance";
import { dependentCards, loadCard } from "../shared/cards";
import { asRefused } from "../shared/describe";
import { impossibleRefusal, isGM, owns } from "../shared/permissions";
import { exchangeFor, otherAnswersFor, queuedAnswers, readRequest, type Sender } from "../shared/requests";
import { rollFor, type AdvanceResult } from "../shared/resolve";
import { commitExchange, finishCommits, rollFinder, undoneInitiative } from "./commit";
import { thrownAhead } from "./plain-checks";
import { giveOrder, haltOrder, undoOrder } from "./squad";
import { noteRequest, setCardStatuses, storeCard } from "./store-card";
import { undoCards } from "./undo";

async function act(sender: Sender, request: RequestOf<"act">): Promise<Refusal | undefined> {
  const exchange = exchangeFor(sender, request);
  if ("refusal" in exchange) return exchange.refusal;
  const thrown = rollFinder(thrownAhead.get(sender.id) ?? undoneInitiative(exchange));
  thrownAhead.delete(sender.id);
  const otherAnswers = (need: Need) => thrown(need) ?? otherAnswersFor(sender, request)(need);
  const id = cardIdFor(sender.id);
  const offered = [...exchange.offered, ...(queuedAnswers().get(id) ?? [])];
  return commit(id, await advanceExchange(id, { ...exchange, offered }, { otherAnswers }));
}

const dependentsRefusal = ({ length: count }: readonly string[]) =>
  count ? impossibleRefusal("refused.rests", { count }) : undefined;

async function commit(id: string, { exchange, dependents }: AdvanceResult): Promise<Refusal | undefined> {
  if (!dependents.length) await commitExchange(id, exchange);
  return dependentsRefusal(dependents);
}

async function answer({ user }: Sender, request: RequestOf<"answer">, card: Exchange): Promise<Refusal | undefined> {
  const given = new Set(request.answers.map(identityOf));
  const met = card.status === "open" ? card.needs.filter((need) => given.has(identityOf(need))) : [];
  // Somebody else was first, or the question has been withdrawn.
  if (!met[0]) return undefined;
  if (!met.some((need) => owns(user, answererOf(need)))) {
    return impossibleRefusal("refused.notYours", { who: { who: answererOf(met[0]) } });
  }
  const offered = [...card.offered, ...(queuedAnswers().get(request.card) ?? [])];
  const advanced = await advanceExchange(request.card, { ...card, offered });
  const [refusal] = advanced.exchange.refusals;
  // A bad answer is turned down alone. An exchange that no longer fits the world goes to the GM.
  if (
    refusal &&
    refusal.kind !== "forbidden" &&
    (await advanceExchange(request.card, card)).exchange.status !== "refused"
  )
    return refusal;
  return commit(request.card, advanced);
}

/** Everybody who has not answered takes the option that costs nothing. */
async function settle(id: string, card: Exchange): Promise<Refusal | undefined> {
  const otherAnswers = (need: Need) => (need.type === "roll" ? rollFor(need) : fallbackOf(need));
  const offered = [...card.offered, ...(queuedAnswers().get(id) ?? [])];
  return card.status === "open"
    ? commit(id, await advanceExchange(id, { ...card, offered }, { otherAnswers }))
    : undefined;
}

async function undo({ card, withLater, rewind }: Omit<RequestOf<"undo">, "kind">): Promise<Refusal | undefined> {
  const dependents = dependentCards(card);
  if (dependents.length && !withLater) return dependentsRefusal(dependents);
  await undoCards([...dependents, card], rewind);
  return undefined;
}

/** A correction that the rules refuse leaves the card as it was. */
async function override(request: RequestOf<"override">, card: Exchange): Promise<Refusal | undefined> {
  if (card.status !== "open" && card.status !== "done") return undefined;
  const advanced = await advanceWithOverride(request.card, card, request.answer);
  if (!advanced.dependents.length || !request.withLater)
    return advanced.exchange.refusals[0] ?? commit(request.card, advanced);
  await undoCards(advanced.dependents);
  return override({ ...request, withLater: false }, { ...card, answers: advanced.exchange.answers });
}

/** Allows, re-rolls or discards a refused card, or settles or discards an open one. */
async function decide(request: RequestOf<"allow" | "reroll" | "discard" | "settle">, card: Exchange) {
  const { kind, card: id } = request;
  if (kind === "settle") return settle(id, card);
  if (card.status !== "refused" && (kind !== "discard" || card.status !== "open")) return undefined;
  if (kind === "discard")
    return isApplied(card) ? undo(request) : void (await setCardStatuses([{ id, status: "discarded" }]));
  const again = kind === "allow" ? { ...card, forced: true } : { ...card, answers: [], offered: [], trace: [] };
  return commit(id, await advanceExchange(id, again));
}

function changeCard(
  sender: Sender,
  request: Exclude<Request, { kind: "act" | "order" | "haltOrder" | "undoOrder" }>,
  card: Exchange,
) {
  if (request.kind === "answer") return answer(sender, request, card);
  if (request.kind === "undo") return card.status === "done" ? undo(request) : undefined;
  return request.kind === "override" ? override(request, card) : decide(request, card);
}

async function dispatch(sender: Sender, request: Request): Promise<Refusal | undefined> {
  if (request.kind === "act") return act(sender, request);
  if (request.kind !== "answer" && !isGM(sender.user)) return impossibleRefusal("refused.gmOnly");
  if (request.kind === "order") return giveOrder(sender, request);
  if (request.kind === "haltOrder") return haltOrder(request.card);
  if (request.kind === "undoOrder") return dependentsRefusal(await undoOrder(request));
  await finishCommits([request.card]);
  const stored = loadCard(request.card);
  if (!stored) return impossibleRefusal("refused.cardGone");
  if (stored.requests.includes(sender.id)) return undefined;
  const card = { ...stored, requests: [...stored.requests, sender.id] };
  const refusal = await changeCard(sender, request, card);
  // Even a request that found nothing to do is noted, or it could do something if it came again.
  if (!refusal) await noteRequest(request.card, sender.id);
  return refusal;
}

/** Deals with one request. Doing it twice changes nothing, so it is safe to interrupt. */
export async function handleRequest(sender: Sender, data: unknown): Promise<void> {
  const id = cardIdFor(sender.id);
  if (exchangeAt(id)) return;
  const request = readRequest(data);
  const refusal = "refusal" in request ? request.refusal : await dispatch(sender, request);
  if (!refusal) return;
  const blank = newExchange({ requester: sender.user, combat: "", intent: NO_INTENT });
  const card = asRefused({ ...blank, titles: [i18n("card.untitled")] }, readState(), refusal);
  await storeCard(id, { ...card, status: "discarded" });
}
