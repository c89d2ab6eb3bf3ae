import { endsCombat, type Exchange } from "../../models/exchange";
import { exchangeAt, exchangeIn } from "../../models/messages";
import { activeRuleset } from "../../models/world";
import { cardSeenBy } from "../../rules/core/card-view";
import { isCharacterChange } from "../../rules/core/changes";
import { gmIds } from "../shared/cards";
import { viewerFor } from "../shared/permissions";
import { contentOf, messageFieldsOf } from "./message-fields";
import { requireWriteLock } from "./write-lock";

/** Whether a card is the reminder, or only records a change that the GM made to characters. */
const isBookkeeping = ({ intent, trace, changes }: Exchange) =>
  !!intent.notice || (!intent.by && !trace.length && changes.length > 0 && changes.every(isCharacterChange));

/**
 * Whom a card is whispered to, or nobody if it is public. The GMs alone get their bookkeeping. A request that was
 * refused at once goes to them and to its author.
 */
export function audienceOf(exchange: Exchange): string[] {
  if (isBookkeeping(exchange)) return gmIds();
  const { status, trace, requester } = exchange;
  const neverStarted = (status === "refused" || status === "discarded") && !trace.length;
  const mayKnow = (user?: string) => !neverStarted && !!cardSeenBy(activeRuleset(), viewerFor(user), exchange);
  if (mayKnow()) return [];
  return game.users.filter(({ id, isGM }) => isGM || id === requester || mayKnow(id)).map(({ id }) => id);
}

/** Creates the card in the GM's name, or brings it up to date. */
export async function storeCard(id: string, exchange: Exchange): Promise<void> {
  await requireWriteLock();
  const message = game.messages.get(id);
  const whisper = audienceOf(exchange);
  const fields = { ...messageFieldsOf(exchange, whisper.length > 0), whisper, system: exchange };
  if (message && exchangeIn(message)) return void (await message.update(fields));
  // Somebody else's message under the card's id would block it for good.
  await message?.delete();
  const encounter = endsCombat(exchange) && game.combats.get(exchange.combat)?.toObject();
  const flags = { asalto: { ...fields.flags.asalto, ...(encounter && { encounter }) } };
  await ChatMessage.create({ ...fields, _id: id, type: "card", flags }, { keepId: true });
}

export async function setCardStatus(id: string, status: Exchange["status"]): Promise<void> {
  const [message, exchange] = [game.messages.get(id), exchangeAt(id)];
  await requireWriteLock();
  if (!message || !exchange) return;
  const content = contentOf({ ...exchange, status }, message.whisper.length > 0);
  await message.update({ content, system: { status } });
}

/** Records on a card that it has handled a request. */
export async function noteRequest(id: string, request: string): Promise<void> {
  const [message, requests] = [game.messages.get(id), exchangeAt(id)?.requests];
  if (!message || !requests || requests.includes(request)) return;
  await requireWriteLock();
  await message.update({ system: { requests: [...requests, request] } });
}
