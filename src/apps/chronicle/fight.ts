import { endsCombat, roundOpenedBy, type Exchange } from "../../models/exchange";
import { exchangeIn } from "../../models/messages";
import { cardIdFor } from "../../models/request";
import type { PostedCard } from "../../referee/shared/card-text";
import { chatIndex } from "../../referee/shared/chat-index";

export interface FightCard extends PostedCard {
  id: string;
}

/** The exchanges as the waiting requests will leave them, by the ids of their cards. */
type Previews = ReadonlyMap<string, Exchange>;

/** The cards that are applied or still open, in the order of the log. */
export const cardsInEffect = (previews: Previews = new Map()): FightCard[] =>
  game.messages.contents
    .toSorted((a, b) => a.timestamp - b.timestamp)
    .flatMap((message) => {
      const id = chatIndex.requests.has(message.id) ? cardIdFor(message.id) : message.id;
      const exchange = previews.get(id) ?? exchangeIn(message);
      const inEffect = exchange && ["open", "committing", "done"].includes(exchange.status) && !exchange.intent.notice;
      return inEffect ? { id, exchange, whispered: message.whisper.length > 0, provisional: previews.has(id) } : [];
    });

/** One encounter may hold several fights. What is done between two belongs to the later one. */
function fightsIn(cards: readonly FightCard[]): FightCard[][] {
  const fights: FightCard[][] = [[]];
  const lastRound = cards.findLastIndex(({ exchange }) => roundOpenedBy(exchange));
  for (const [index, card] of cards.entries()) {
    fights.at(-1)?.push(card);
    if (endsCombat(card.exchange) && index < lastRound) fights.push([]);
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
    number = roundOpenedBy(card.exchange) ?? number;
    if (!rounds.get(number)?.push(card)) rounds.set(number, [card]);
  }
  return rounds;
}
