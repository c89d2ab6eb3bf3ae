import { endsCombat, roundOpenedBy, type Exchange } from "../../models/messages/exchange";
import { exchangeIn } from "../../models/messages";
import { cardIdFor } from "../../models/messages/request";
import type { PostedCard } from "../../referee/shared/card-text";
import { chatIndex } from "../../referee/shared/chat-index";

export interface FightCard extends PostedCard {
  id: string;
  /** The number of the round that it starts, if any. */
  opens?: number;
  /** It ends its combat. */
  ends: boolean;
}

/** The exchanges as the waiting requests will leave them, by the ids of their cards. */
type Previews = ReadonlyMap<string, Exchange>;

function cardIn(message: ChatMessage.Stored, previews: Previews): FightCard | undefined {
  const id = chatIndex.requests.has(message.id) ? cardIdFor(message.id) : message.id;
  const exchange = previews.get(id) ?? exchangeIn(message);
  if (!exchange || !["open", "committing", "done"].includes(exchange.status) || exchange.intent.notice)
    return undefined;
  const [whispered, provisional] = [message.whisper.length > 0, previews.has(id)];
  return { id, exchange, whispered, provisional, opens: roundOpenedBy(exchange), ends: endsCombat(exchange) };
}

/** Each message is read once until it changes, since an open window asks again after every card. */
const read = new Map<string | null, { time: number; card?: FightCard }>();
for (const name of ["updateChatMessage", "deleteChatMessage"] as const)
  Hooks.on(name, ({ id }: ChatMessage.Implementation) => void read.delete(id));

/** The cards that are applied or still open, in the order of the log. */
export const cardsInEffect = (previews: Previews = new Map()): FightCard[] =>
  game.messages.contents
    .map((message) => {
      const known = previews.size ? undefined : read.get(message.id);
      const entry = known ?? { time: message.timestamp, card: cardIn(message, previews) };
      if (!known && !previews.size) read.set(message.id, entry);
      return entry;
    })
    .sort((a, b) => a.time - b.time)
    .map(({ card }) => card)
    .filter((card) => !!card);

/** One encounter may hold several fights. What is done between two belongs to the later one. */
function fightsIn(cards: readonly FightCard[]): FightCard[][] {
  const fights: FightCard[][] = [[]];
  const lastRound = cards.findLastIndex(({ opens }) => opens);
  for (const [index, card] of cards.entries()) {
    fights.at(-1)?.push(card);
    if (card.ends && index < lastRound) fights.push([]);
  }
  return fights;
}

/** The fight that a card belongs to or, by default, the latest one of the tracker's combat. */
export function fightOfCardOrLatest(
  card?: string,
  previews: Previews = new Map(),
): { combat: string; cards: FightCard[] } {
  const all = cardsInEffect(previews);
  const anchor =
    all.find(({ id }) => id === card) ??
    all.findLast(({ exchange }) => exchange.combat === game.combat?.id) ??
    all.at(-1);
  const combat = anchor?.exchange.combat ?? "";
  const first = all.findIndex(({ exchange }) => exchange.combat === combat);
  const own = all.slice(first).filter(({ exchange }) => exchange.combat === combat || !exchange.combat);
  return { combat, cards: fightsIn(own).find((fight) => anchor && fight.includes(anchor)) ?? [] };
}

/** A fight's cards by the number of their round. Those before the first are under 0. */
export function cardsByRound(cards: readonly FightCard[]): Map<number, FightCard[]> {
  const rounds = new Map<number, FightCard[]>();
  let number = 0;
  for (const card of cards) {
    number = card.opens ?? number;
    if (!rounds.get(number)?.push(card)) rounds.set(number, [card]);
  }
  return rounds;
}
