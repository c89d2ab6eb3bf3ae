import type { SubmittedAnswer } from "../../models/exchange";
import { requestIn } from "../../models/messages";
import { requestSchema } from "../../models/request";
import { parse } from "../../rules/core/intent";
import { catchRefusal } from "../../rules/core/refusal";
import { chatIndex } from "./chat-index";

export const readRequest = (data: unknown) => catchRefusal(() => parse(requestSchema, data));

/** The well-formed requests in the queue, oldest first. */
export function queuedRequests() {
  return [...chatIndex.requests].flatMap((id) => {
    const message = game.messages.get(id);
    const request = message && readRequest(requestIn(message));
    return !request || "refusal" in request ? [] : [{ sender: { id, user: message.author?.id ?? "" }, request }];
  });
}

/** The answers that wait for each card. What somebody really answered goes before any order or die of the referee's. */
export function queuedAnswers(): Map<string, SubmittedAnswer[]> {
  const offers = new Map<string, SubmittedAnswer[]>();
  for (const { sender, request } of queuedRequests()) {
    if (request.kind !== "answer") continue;
    const own = request.answers.map((answer) => ({ user: sender.user, answer }));
    offers.set(request.card, [...(offers.get(request.card) ?? []), ...own]);
  }
  return offers;
}
