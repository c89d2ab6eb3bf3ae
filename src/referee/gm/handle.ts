import { isApplied, newExchange, type Exchange } from "../../models/messages/exchange";
import { exchangeAt } from "../../models/messages";
import { cardIdFor, type Request, type RequestOf } from "../../models/messages/request";
import { readState } from "../../models/world";
import { answererOf, fallbackOf, GivenDice, identityOf, type Need } from "../../rules/engine/answers";
import { NO_INTENT } from "../../rules/engine/intent";
import type { Refusal } from "../../rules/engine/refusal";
import { i18n } from "../../rules/state/text";
import { advanceExchange, advanceWithOverride } from "../shared/advance";
import { loadCard } from "../shared/cards";
import { asRefused } from "../shared/describe";
import { impossibleRefusal, isGM, owns } from "../shared/permissions";
import { exchangeFor, otherAnswersFor, queuedAnswers, readRequest, type Sender } from "../shared/requests";
import { rollFor } from "../shared/play";
import { commitExchange, finishCommits, rollFinder, undoneInitiative, voidRefusal } from "./commit";
import { thrownAhead } from "./plain-checks";
import { giveOrder, haltOrder, undoOrder } from "./squad";
import { noteRequest, setCardStatuses, storeCard } from "./store-card";
import { undoCards, type UndoOptions } from "./undo";

async function act(sender: Sender, request: RequestOf<"act">): Promise<Refusal | undefined> {
  const exchange = exchangeFor(sender, request);
  if ("refusal" in exchange) return exchange.refusal;
  const thrown = rollFinder(thrownAhead.get(sender.id) ?? undoneInitiative(exchange));
  thrownAhead.delete(sender.id);
  const otherAnswers = (need: Need) => thrown(need) ?? otherAnswersFor(sender, request)(need);
  const id = cardIdFor(sender.id);
  await commitExchange(id, await advanceExchange(id, withQueuedAnswers(id, exchange), { otherAnswers }));
  return undefined;
}

const withQueuedAnswers = (id: string, card: Exchange): Exchange => ({
  ...card,
  submitted: [...card.submitted, ...(queuedAnswers().get(id) ?? [])],
});

/** Only a GM's request decides anything for the later cards. */
const forLater = (
  { id, user }: Sender,
  request: RequestOf<"undo" | "undoOrder" | "answer" | "override" | "discard">,
): UndoOptions => ({
  ...request,
  request: id,
  decline: isGM(user) && request.decline,
  dice: new GivenDice(
    isGM(user) ? (request.answers ?? []).filter((answer) => answer.type === "roll" && !answer.dice) : [],
  ),
});

async function answer(sender: Sender, request: RequestOf<"answer">, card: Exchange): Promise<Refusal | undefined> {
  const given = new Set(request.answers.map(identityOf));
  const met = card.status === "open" ? card.needs.filter((need) => given.has(identityOf(need))) : [];
  // Somebody else was first, or the question has been withdrawn.
  if (!met[0]) return undefined;
  if (!met.some((need) => owns(sender.user, answererOf(need)))) {
    return impossibleRefusal("refused.notYours", { who: { who: answererOf(met[0]) } });
  }
  const advanced = await advanceExchange(
    request.card,
    withQueuedAnswers(request.card, card),
    forLater(sender, request),
  );
  const [refusal] = advanced.exchange.refusals;
  // A bad answer is turned down alone. An exchange that no longer fits the world goes to the GM.
  if (
    refusal &&
    refusal.kind !== "forbidden" &&
    (await advanceExchange(request.card, card, { alone: true })).exchange.status !== "refused"
  )
    return refusal;
  return void (await commitExchange(request.card, advanced));
}

/** Everybody who has not answered takes the option that costs nothing. */
async function settle(id: string, card: Exchange): Promise<undefined> {
  const otherAnswers = (need: Need) => (need.type === "roll" ? rollFor(need) : fallbackOf(need));
  if (card.status === "open")
    await commitExchange(id, await advanceExchange(id, withQueuedAnswers(id, card), { otherAnswers }));
}

/** A correction that the rules refuse leaves the card as it was. */
async function override(sender: Sender, request: RequestOf<"override">, card: Exchange): Promise<Refusal | undefined> {
  if (card.status !== "open" && card.status !== "done") return undefined;
  const otherAnswers = (need: Need) => (need.type === "choice" && request.decline ? fallbackOf(need) : undefined);
  const options = { ...forLater(sender, request), otherAnswers };
  const advanced = await advanceWithOverride(request.card, card, request.answer, options);
  const refusal = advanced.exchange.refusals[0] ?? voidRefusal(advanced.revision, request.withLater);
  if (!refusal) await commitExchange(request.card, advanced);
  return refusal;
}

/** Allows, re-rolls or discards a refused card, or settles or discards an open one. */
async function decide(sender: Sender, request: RequestOf<"allow" | "reroll" | "discard" | "settle">, card: Exchange) {
  const { kind, card: id } = request;
  if (kind === "settle") return settle(id, card);
  if (card.status !== "refused" && (kind !== "discard" || card.status !== "open")) return undefined;
  if (kind === "discard" && isApplied(card)) return undoCards([id], forLater(sender, { ...request, kind }));
  if (kind === "discard") return void (await setCardStatuses([{ id, status: "discarded" }]));
  const again = kind === "allow" ? { ...card, forced: true } : { ...card, answers: [], submitted: [], trace: [] };
  return void (await commitExchange(id, await advanceExchange(id, again)));
}

function changeCard(
  sender: Sender,
  request: Exclude<Request, { kind: "act" | "order" | "haltOrder" | "undoOrder" }>,
  card: Exchange,
) {
  if (request.kind === "answer") return answer(sender, request, card);
  if (request.kind === "undo")
    return card.status === "done" ? undoCards([request.card], forLater(sender, request)) : undefined;
  return request.kind === "override" ? override(sender, request, card) : decide(sender, request, card);
}

async function dispatch(sender: Sender, request: Request): Promise<Refusal | undefined> {
  if (request.kind === "act") return act(sender, request);
  if (request.kind !== "answer" && !isGM(sender.user)) return impossibleRefusal("refused.gmOnly");
  if (request.kind === "order") return giveOrder(sender, request);
  if (request.kind === "haltOrder") return haltOrder(request.card);
  if (request.kind === "undoOrder")
    return undoOrder(request.card, { ...forLater(sender, request), request: undefined });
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
