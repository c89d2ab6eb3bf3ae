import type { Exchange } from "../models/messages/exchange";
import { exchangeIn } from "../models/messages";
import type { OlderChange } from "../models/older/cards";
import { sourceOf } from "../platform/documents";
import type { Source } from "../platform/stored";

const CARDS_IN_A_WRITE = 200;

/**
 * Stores every card as its model has converted it. A change that a late answer made on behalf of a later card moves to
 * that card, so those cards go in the first write, together.
 */
export async function storeConvertedCards(format: number): Promise<void> {
  const cards = new Map<string, Exchange>();
  for (const message of game.messages) {
    const { flags, system } = sourceOf<Source>(message);
    if (exchangeIn(message) && (flags?.asalto?.format ?? 0) < format)
      cards.set(message.id, system as unknown as Exchange);
  }
  const tied = new Set<string>();
  for (const [id, card] of cards) {
    const changes: readonly OlderChange[] = card.changes;
    card.changes = changes.flatMap(({ with: other = "", ...change }) => {
      const later = cards.get(other);
      if (!later || later === card) return change;
      later.changes = [...later.changes, change];
      tied.add(id).add(other);
      return [];
    });
  }
  const ids = [...tied, ...[...cards.keys()].filter((id) => !tied.has(id))];
  for (let size = Math.max(tied.size, CARDS_IN_A_WRITE); ids.length; size = CARDS_IN_A_WRITE) {
    const updates = ids.splice(0, size).map((_id) => ({ _id, system: cards.get(_id), "flags.asalto.format": format }));
    await ChatMessage.updateDocuments(updates, { diff: false });
  }
}
