import { exchangeAt, requestIn } from "../../models/messages";
import { cardIdFor } from "../../models/messages/request";
import type { Answer } from "../../rules/engine/answers";
import type { Id } from "../../rules/state/state";
import { advanceExchange } from "../shared/advance";
import { chatIndex } from "../shared/chat-index";
import { exchangeFor, otherAnswersFor, queuedRequests, readRequest } from "../shared/requests";
import { asCommitted, changesToWrite } from "./commit";
import { affectedBy } from "./icons";
import { beingStored, storeCard } from "./store-card";

/** A check that changes nothing need not wait while the referee writes other cards. */

/** By request, the dice of a check that turned out to change something. It keeps them when its turn comes. */
export const thrownAhead = new Map<string, readonly Answer[]>();

/** Whether a commit under way changes this character. */
function isChanging(who: Id): boolean {
  const cards = [...beingStored, ...[...chatIndex.unfinished].flatMap((id) => exchangeAt(id) ?? [])];
  return affectedBy(cards.flatMap(changesToWrite)).includes(who);
}

/** Posts the card of a plain check out of turn. False if the request has to wait in the queue. */
export async function checkAtOnce(message: ChatMessage.Implementation): Promise<boolean> {
  const sender = { id: message.id ?? "", user: message.author?.id ?? "" };
  const [id, request] = [cardIdFor(sender.id), readRequest(requestIn(message))];
  if ("refusal" in request || request.kind !== "act" || game.messages.has(id)) return false;
  const start = exchangeFor(sender, request);
  const by = "refusal" in start || start.intent.do !== "check" ? undefined : start.intent.by;
  // A user's own requests keep their order.
  const isFirst = queuedRequests().find((each) => each.sender.user === sender.user)?.sender.id === sender.id;
  if ("refusal" in start || !by || !isFirst || isChanging(by)) return false;
  const { exchange } = await advanceExchange(id, start, { otherAnswers: otherAnswersFor(sender, request) });
  if (exchange.status === "refused" || exchange.writes.length || isChanging(by)) {
    thrownAhead.set(sender.id, exchange.answers);
    return false;
  }
  await storeCard(id, asCommitted(id, exchange));
  return true;
}
