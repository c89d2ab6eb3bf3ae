import { same } from "../../rules/state/same";
import { oldestOrder } from "../shared/chat-index";
import { knownGaps } from "../shared/history";
import { requireWriteLock } from "./write-lock";

/** Stores the gaps that deleted cards have left, and any `more`. One with no card before it no longer matters. */
export async function saveGaps(more: { ids: readonly string[]; order: number } = { ids: [], order: 0 }): Promise<void> {
  const [known, oldest] = [knownGaps(), oldestOrder()];
  for (const id of more.ids) known.set(id, more.order);
  const gaps = [...known]
    .flatMap(([id, order]) => (order > oldest ? { id, order } : []))
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  if (same(gaps, game.settings.get("asalto", "gaps"))) return;
  await requireWriteLock();
  await game.settings.set("asalto", "gaps", gaps);
}
