import { endsCombat, isApplied, type IdentifiedCard } from "../../models/exchange";
import { activeRuleset, readStateIn } from "../../models/world";
import type { Change } from "../../rules/core/changes";
import { Draft } from "../../rules/core/draft";
import { undoChanges } from "../../rules/core/undo";
import { loadCard } from "../shared/cards";
import { historyOfCard } from "../shared/chat-index";
import { finishCommits } from "./commit";
import { restoreEncounter } from "./encounter";
import { storeCards } from "./store-card";

/** Takes back all that some cards have applied, given newest first. One that was still open ends as discarded. */
export async function undoCards(ids: readonly string[], rewound = false): Promise<void> {
  for (const id of ids) await finishCommits([id]);
  const cards: IdentifiedCard[] = [];
  const takenBack: Change[] = [];
  for (const id of ids) {
    const card = loadCard(id);
    if (!card || !isApplied(card)) continue;
    if (endsCombat(card)) await restoreEncounter(id);
    const history = historyOfCard(id, card, new Set(cards.map((each) => each.id)));
    const inverse = undoChanges(activeRuleset(), new Draft(readStateIn(card.combat), takenBack), history);
    takenBack.push(...inverse);
    cards.push({ id, exchange: { ...card, status: "undoing", inverse, rewound } });
  }
  await storeCards(cards);
  await finishCommits(cards.map(({ id }) => id));
}
