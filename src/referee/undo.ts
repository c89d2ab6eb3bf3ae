import { exchangeAt } from "../models/messages";
import { activeRuleset, readStateIn } from "../models/world";
import { restingOn, undoChanges } from "../rules/core/undo";
import { loadCard, storeCard } from "./cards";
import { finish } from "./commit";
import { appliedSince } from "./ledger";

/** The cards that must be undone before this one, newest first. */
export function cardsRestingOn(id: string): string[] {
  const card = exchangeAt(id);
  if (card?.status !== "done") return [];
  const past = { id, changes: card.changes, uses: card.uses };
  return restingOn(readStateIn(card.combat), past, appliedSince(card.order)).map((each) => each.id);
}

export async function undoCard(id: string, rewound = false): Promise<void> {
  const card = loadCard(id);
  if (card?.status !== "done") return;
  const history = {
    later: appliedSince(card.order),
    isUndone: (other: string) => exchangeAt(other)?.status === "undone",
  };
  const inverse = undoChanges(activeRuleset(), readStateIn(card.combat), { id, ...card }, history);
  await storeCard(id, { ...card, status: "undoing", inverse, rewound });
  await finish(id);
}
