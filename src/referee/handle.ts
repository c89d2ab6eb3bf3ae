import { newExchange, stands, type Exchange } from "../models/exchange";
import { exchangeAt } from "../models/messages";
import { cardIdFor, type Request, type RequestOf } from "../models/request";
import { combatFor, combatsOf } from "../models/roster";
import { activeRuleset, readState } from "../models/world";
import { answererOf, fallbackOf, identityOf, merged, type Answer, type Need } from "../rules/core/answers";
import { namedBy, type Intent } from "../rules/core/intent";
import type { Refusal } from "../rules/core/refusal";
import { readIntent } from "../rules/core/resolve";
import { say } from "../rules/core/words";
import { advance } from "./advance";
import { loadCard, noteRequest, setCardStatus, storeCard } from "./cards";
import { finish, publish, rewoundDice } from "./commit";
import { refused } from "./describe";
import { rolled, type Driven } from "./drive";
import { movesTime } from "./habits";
import { denial, deniedTo, isGM, owns } from "./rights";
import { cardsRestingOn, undoCard } from "./undo";
import { readRequest, waitingOffers } from "./waiting";

/** A request's id, and the one thing in it that is trusted: who wrote it. */
export interface Sender {
  id: string;
  user: string;
}

/** The combat that an intent is for: the one asked for, unless its actor is not fighting there. */
export function combatOfIntent(intent: Intent, asked = ""): string {
  const combat = game.combats.get(asked);
  if (combat && (!intent.by || (combat.started && combatsOf(intent.by).includes(combat)))) return combat.id;
  const [first, ...others] = namedBy(intent);
  return combatFor(first, others)?.id ?? "";
}

/** The exchange that an `act` request starts. Choices made in advance count for the author's own characters. */
export function exchangeFor({ id, user }: Sender, request: RequestOf<"act">): Exchange | { refusal: Refusal } {
  const read = readIntent(activeRuleset(), request.intent);
  if ("refusal" in read) return read;
  const { intent } = read;
  const refusal = deniedTo(user, activeRuleset(), intent);
  if (refusal) return { refusal };
  const inAdvance = ({ type, who }: Answer) =>
    type === "choice" ? owns(user, who) : type === "override" && isGM(user);
  return {
    ...newExchange({ requester: user, combat: combatOfIntent(intent, request.combat), intent }),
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
  const spare = (need: Need) => {
    if (need.type === "roll") return rewound(need);
    return request.decline && owns(sender.user, need.who) ? fallbackOf(need) : undefined;
  };
  const id = cardIdFor(sender.id);
  const offered = [...exchange.offered, ...(waitingOffers().get(id) ?? [])];
  return commit(id, await advance(id, { ...exchange, offered }, { spare }));
}

const restsRefusal = ({ length: count }: readonly string[]) => (count ? denial("refused.rests", { count }) : undefined);

async function commit(id: string, { exchange, resting }: Driven): Promise<Refusal | undefined> {
  if (!resting.length) await publish(id, exchange);
  return restsRefusal(resting);
}

async function answer({ user }: Sender, request: RequestOf<"answer">, card: Exchange): Promise<Refusal | undefined> {
  const given = new Set(request.answers.map(identityOf));
  const met = card.status === "open" ? card.needs.filter((need) => given.has(identityOf(need))) : [];
  // Somebody else was first, or the question has been withdrawn.
  if (!met[0]) return undefined;
  if (!met.some((need) => owns(user, answererOf(need)))) {
    return denial("refused.notYours", { who: { who: answererOf(met[0]) } });
  }
  const offered = [...card.offered, ...(waitingOffers().get(request.card) ?? [])];
  const driven = await advance(request.card, { ...card, offered });
  const [refusal] = driven.exchange.refusals;
  // A bad answer is turned down alone. An exchange that no longer fits the world goes to the GM.
  if (refusal && refusal.kind !== "forbidden" && (await advance(request.card, card)).exchange.status !== "refused")
    return refusal;
  return commit(request.card, driven);
}

/** Everybody who has not answered takes the option that costs nothing. */
async function settle(id: string, card: Exchange): Promise<Refusal | undefined> {
  const spare = (need: Need) => (need.type === "roll" ? rolled(need) : fallbackOf(need));
  const offered = [...card.offered, ...(waitingOffers().get(id) ?? [])];
  return card.status === "open" ? commit(id, await advance(id, { ...card, offered }, { spare })) : undefined;
}

async function undo({ card, withLater, rewind }: Omit<RequestOf<"undo">, "kind">): Promise<Refusal | undefined> {
  const resting = cardsRestingOn(card);
  if (resting.length && !withLater) return restsRefusal(resting);
  for (const id of [...resting, card]) await undoCard(id, rewind);
  return undefined;
}

/** An exchange as it would be with the GM's number, and the same dice. */
export const corrected = (id: string, card: Exchange, override: Answer) =>
  advance(id, { ...card, answers: merged([override], card.answers) });

/** A correction that the rules refuse leaves the card as it was. */
async function override(request: RequestOf<"override">, card: Exchange): Promise<Refusal | undefined> {
  if (card.status !== "open" && card.status !== "done") return undefined;
  const driven = await corrected(request.card, card, request.answer);
  if (!driven.resting.length || !request.withLater) return driven.exchange.refusals[0] ?? commit(request.card, driven);
  for (const id of driven.resting) await undoCard(id);
  return override({ ...request, withLater: false }, { ...card, answers: driven.exchange.answers });
}

/** The GM's three ways out for a request that doesn't fit. Discarding also cancels an open exchange. */
async function decide(request: RequestOf<"allow" | "reroll" | "discard" | "settle">, card: Exchange) {
  const { kind, card: id } = request;
  if (kind === "settle") return settle(id, card);
  if (card.status !== "refused" && (kind !== "discard" || card.status !== "open")) return undefined;
  if (kind === "discard") return stands(card) ? undo(request) : void (await setCardStatus(id, "discarded"));
  const again = kind === "allow" ? { ...card, forced: true } : { ...card, answers: [], offered: [], trace: [] };
  return commit(id, await advance(id, again));
}

function amend(sender: Sender, request: Exclude<Request, { kind: "act" }>, card: Exchange) {
  if (request.kind === "answer") return answer(sender, request, card);
  if (request.kind === "undo") return card.status === "done" ? undo(request) : undefined;
  return request.kind === "override" ? override(request, card) : decide(request, card);
}

async function dispatch(sender: Sender, request: Request): Promise<Refusal | undefined> {
  if (request.kind === "act") return act(sender, request);
  if (request.kind !== "answer" && !isGM(sender.user)) return denial("refused.gmOnly");
  await finish(request.card);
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
  const notice = refused({ ...blank, titles: [say("card.untitled")] }, readState(), refusal);
  await storeCard(id, { ...notice, status: "discarded" });
}
