import type { Offered } from "../models/exchange";
import { requestIn } from "../models/messages";
import { requestSchema } from "../models/request";
import { parse } from "../rules/core/intent";
import { attempt } from "../rules/core/refusal";
import { ledger } from "./ledger";

export const readRequest = (data: unknown) => attempt(() => parse(requestSchema, data));

/** The well-formed requests in the queue, oldest first. */
export function waitingRequests() {
  return [...ledger.requests].flatMap((id) => {
    const message = game.messages.get(id);
    const request = message && readRequest(requestIn(message));
    return !request || "refusal" in request ? [] : [{ sender: { id, user: message.author?.id ?? "" }, request }];
  });
}

/** The answers that wait for each card. What somebody really answered goes before any order or die of the referee's. */
export function waitingOffers(): Map<string, Offered[]> {
  const offers = new Map<string, Offered[]>();
  for (const { sender, request } of waitingRequests()) {
    if (request.kind !== "answer") continue;
    const own = request.answers.map((answer) => ({ user: sender.user, answer }));
    offers.set(request.card, [...(offers.get(request.card) ?? []), ...own]);
  }
  return offers;
}
