import { stands } from "../models/exchange";
import { exchangeAt } from "../models/messages";
import { activeRuleset, readStateIn } from "../models/world";
import { restingOn, undoChanges } from "../rules/core/undo";
import { loadCard, storeCard } from "./cards";
import { finish } from "./commit";
import { historyOfCard } from "./ledger";

/** The cards that must be undone before this one, newest first. */
export function cardsRestingOn(id: string): string[] {
  const card = exchangeAt(id);
  if (!card || !stands(card)) return [];
  const { own, later } = historyOfCard(id, card);
  return restingOn(readStateIn(card.combat), own, later).map((each) => each.id);
}

/** Takes back all that a card has applied. One that was still open ends as discarded. */
export async function undoCard(id: string, rewound = false): Promise<void> {
  await finish(id);
  const card = loadCard(id);
  if (!card || !stands(card)) return;
  const inverse = undoChanges(activeRuleset(), readStateIn(card.combat), historyOfCard(id, card));
  await storeCard(id, { ...card, status: "undoing", inverse, rewound });
  await finish(id);
}
