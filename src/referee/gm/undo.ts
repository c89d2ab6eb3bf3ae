import { isApplied } from "../../models/exchange";
import { exchangeAt } from "../../models/messages";
import { activeRuleset, readStateIn } from "../../models/world";
import { dependentsOf, undoChanges } from "../../rules/core/undo";
import { loadCard, storeCard } from "../shared/cards";
import { historyOfCard } from "../shared/chat-index";
import { finishCommit } from "./commit";

/** The cards that must be undone before this one, newest first. */
export function dependentCards(id: string): string[] {
  const card = exchangeAt(id);
  if (!card || !isApplied(card)) return [];
  const { own, later } = historyOfCard(id, card);
  return dependentsOf(readStateIn(card.combat), own, later).map((each) => each.id);
}

/** Takes back all that a card has applied. One that was still open ends as discarded. */
export async function undoCard(id: string, rewound = false): Promise<void> {
  await finishCommit(id);
  const card = loadCard(id);
  if (!card || !isApplied(card)) return;
  const inverse = undoChanges(activeRuleset(), readStateIn(card.combat), historyOfCard(id, card));
  await storeCard(id, { ...card, status: "undoing", inverse, rewound });
  await finishCommit(id);
}
