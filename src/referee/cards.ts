import type { Exchange } from "../models/exchange";
import { exchangeAt, exchangeIn } from "../models/messages";
import { createWithId, sourceOf, update } from "../platform/documents";
import { t } from "../platform/language";
import { isCharacterChange } from "../rules/core/changes";
import { requireSeat } from "./seat";
import { answererOf, owns } from "./rights";

/** A card's data as a copy that can be changed and stored again. */
export function loadCard(id: string): Exchange | undefined {
  const message = game.messages.get(id);
  return message && exchangeIn(message) && sourceOf<Exchange>(message.system);
}

export const gmIds = () => game.users.filter(({ isGM }) => isGM).map(({ id }) => id);

/** The notice, or a change to characters that nobody in the game makes and that has nothing to tell. */
const isBookkeeping = ({ intent, trace, changes }: Exchange) =>
  !!intent.notice || (!intent.by && !trace.length && changes.length > 0 && changes.every(isCharacterChange));

/** Bookkeeping is for the GMs, and a secret roll also for its author and whoever it asks. A request that never got anywhere is for the GMs and its author. */
function audienceOf(exchange: Exchange): string[] {
  if (isBookkeeping(exchange)) return gmIds();
  const { status, trace, requester, secrecy, needs } = exchange;
  if (secrecy !== "public") {
    const asked = game.users.filter(({ id }) => needs.some((need) => owns(id, answererOf(need))));
    return [...new Set([...gmIds(), requester, ...asked.map(({ id }) => id)])].filter((id) => game.users.has(id));
  }
  const stillborn = (status === "refused" || status === "discarded") && !trace.length;
  return stillborn ? [...new Set([...gmIds(), requester])].filter((id) => game.users.has(id)) : [];
}

/** Creates the card in the GM's name, or brings it up to date. */
export async function storeCard(id: string, exchange: Exchange): Promise<void> {
  const message = game.messages.get(id);
  const whisper = audienceOf(exchange);
  requireSeat();
  if (message && exchangeIn(message)) return void (await update(message, { whisper, system: exchange }));
  // Somebody else's message under the card's id would block it for good.
  await message?.delete();
  const actor = exchange.names.find(({ who, hidden }) => who === exchange.intent.by && !hidden);
  const speaker = { alias: actor?.name ?? "Asalto" };
  await createWithId(ChatMessage, {
    _id: id,
    type: "card",
    content: t("card.plain"),
    speaker,
    whisper,
    system: exchange,
  });
}

export async function setCardStatus(id: string, status: Exchange["status"]): Promise<void> {
  const message = game.messages.get(id);
  requireSeat();
  if (message) await update(message, { system: { status } });
}

export async function noteRequest(id: string, request: string): Promise<void> {
  const [message, requests] = [game.messages.get(id), exchangeAt(id)?.requests];
  if (!message || !requests || requests.includes(request)) return;
  requireSeat();
  await update(message, { system: { requests: [...requests, request] } });
}
