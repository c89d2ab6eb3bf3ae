import { newExchange, type Exchange } from "../models/exchange";
import { exchangeAt } from "../models/messages";
import { cardIdFor, type Request, type RequestOf } from "../models/request";
import { combatFor } from "../models/roster";
import { activeRuleset, readState } from "../models/world";
import type { Answer, Need } from "../rules/core/answers";
import type { Refusal } from "../rules/core/refusal";
import { readIntent } from "../rules/core/resolve";
import { say } from "../rules/core/words";
import { advance } from "./advance";
import { loadCard, noteRequest, setCardStatus, storeCard } from "./cards";
import { publish, rewoundDice } from "./commit";
import { described } from "./describe";
import { identityOf, merged } from "./drive";
import { answererOf, denial, deniedTo, isGM, owns } from "./rights";
import { cardsRestingOn, undoCard } from "./undo";
import { readRequest, waitingOffers } from "./waiting";
import { movesTime } from "./habits";

/** A request's id, and the one thing in it that is trusted: who wrote it. */
export interface Sender {
  id: string;
  user: string;
}

/** The exchange that an `act` request starts. Choices made in advance count for the author's own characters. */
export function exchangeFor({ id, user }: Sender, request: RequestOf<"act">): Exchange | { refusal: Refusal } {
  const read = readIntent(activeRuleset(), request.intent);
  if ("refusal" in read) return read;
  const { intent } = read;
  const refusal = deniedTo(user, activeRuleset(), intent);
  if (refusal) return { refusal };
  const combat = (intent.by ? undefined : game.combats.get(request.combat)) ?? combatFor(intent.by);
  const inAdvance = ({ type, who }: Answer) =>
    type === "choice" ? owns(user, who) : type === "override" && isGM(user);
  return {
    ...newExchange({ requester: user, combat: combat?.id ?? "", intent }),
    answers: request.answers.filter(inAdvance),
    offered: request.answers.filter(({ type }) => type === "roll").map((answer) => ({ user, answer })),
    secrecy: movesTime(intent) ? "public" : request.secrecy,
    requests: [id],
  };
}

async function act(sender: Sender, request: RequestOf<"act">): Promise<Refusal | undefined> {
  const exchange = exchangeFor(sender, request);
  if ("refusal" in exchange) return exchange.refusal;
  const rewound = rewoundDice(exchange);
  const spare = (need: Need): Answer | undefined => {
    if (need.type === "roll") return rewound(need);
    const { type, who, key, fallback: option } = need;
    return request.decline && owns(sender.user, who) ? { type, who, key, option } : undefined;
  };
  const id = cardIdFor(sender.id);
  await publish(
    id,
    await advance(id, { ...exchange, offered: [...exchange.offered, ...(waitingOffers().get(id) ?? [])] }, spare),
  );
  return undefined;
}

async function answer({ user }: Sender, request: RequestOf<"answer">, card: Exchange): Promise<Refusal | undefined> {
  const given = new Set(request.answers.map(identityOf));
  const met = card.status === "open" ? card.needs.filter((need) => given.has(identityOf(need))) : [];
  // Somebody else was first.
  if (!met[0]) return undefined;
  if (!met.some((need) => owns(user, answererOf(need)))) {
    return denial("refused.notYours", { who: { who: answererOf(met[0]) } });
  }
  const offered = [...card.offered, ...(waitingOffers().get(request.card) ?? [])];
  const exchange = await advance(request.card, { ...card, offered });
  const [refusal] = exchange.refusals;
  // A bad answer is turned down alone. An exchange that no longer fits the world goes to the GM.
  if (refusal && refusal.kind !== "forbidden" && (await advance(request.card, card)).status !== "refused")
    return refusal;
  await publish(request.card, exchange);
  return undefined;
}

function restsRefusal(card: string): Refusal | undefined {
  const count = cardsRestingOn(card).length;
  return count ? denial("refused.rests", { count }) : undefined;
}

async function undo({ card, withLater, rewind }: RequestOf<"undo">): Promise<Refusal | undefined> {
  const refusal = withLater ? undefined : restsRefusal(card);
  if (!refusal) for (const id of [...cardsRestingOn(card), card]) await undoCard(id, rewind);
  return refusal;
}

/** An applied exchange is taken back, then run again with the same dice and the GM's number. */
async function override(request: RequestOf<"override">, card: Exchange): Promise<Refusal | undefined> {
  const refusal = restsRefusal(request.card);
  if (refusal || card.status === "discarded") return refusal;
  await undoCard(request.card);
  const answers = merged([request.answer], card.answers);
  await publish(request.card, await advance(request.card, { ...card, answers, inverse: [] }));
  return undefined;
}

/** The GM's three ways out for a request that doesn't fit. Discarding also cancels an open exchange. */
async function decide({ kind, card: id }: RequestOf<"allow" | "reroll" | "discard">, card: Exchange): Promise<void> {
  if (kind === "discard" && (card.status === "open" || card.status === "refused")) await setCardStatus(id, "discarded");
  if (kind === "discard" || card.status !== "refused") return;
  const again = kind === "allow" ? { ...card, forced: true } : { ...card, answers: [], offered: [], trace: [] };
  await publish(id, await advance(id, again));
}

async function amend(sender: Sender, request: Exclude<Request, { kind: "act" }>, card: Exchange) {
  if (request.kind === "answer") return answer(sender, request, card);
  if (request.kind === "undo") return undo(request);
  if (request.kind === "override") return override(request, card);
  await decide(request, card);
  return undefined;
}

async function dispatch(sender: Sender, request: Request): Promise<Refusal | undefined> {
  if (request.kind === "act") return act(sender, request);
  if (request.kind !== "answer" && !isGM(sender.user)) return denial("refused.gmOnly");
  const stored = loadCard(request.card);
  if (!stored) return denial("refused.cardGone");
  if (stored.requests.includes(sender.id)) return undefined;
  const card = { ...stored, requests: [...stored.requests, sender.id] };
  const refusal = await amend(sender, request, card);
  // Even a request that found nothing to do is noted, or it could do something if it came again.
  if (!refusal) await noteRequest(request.card, sender.id);
  return refusal;
}

/** Deals with one request. Doing it twice changes nothing, so it is safe to interrupt. */
export async function handle(sender: Sender, data: unknown): Promise<void> {
  const id = cardIdFor(sender.id);
  if (exchangeAt(id)) return;
  const request = readRequest(data);
  const refusal = "refusal" in request ? request.refusal : await dispatch(sender, request);
  if (!refusal) return;
  const blank = newExchange({ requester: sender.user, combat: "", intent: { do: "none" } });
  const notice = described({ ...blank, titles: [say("card.untitled")] }, readState(), { refusal });
  await storeCard(id, { ...notice, status: "discarded" });
}
