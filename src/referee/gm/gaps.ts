import { same } from "../../rules/state/same";
import { oldestStamp } from "../shared/chat-index";
import { knownGaps } from "../shared/history";
import { requireWriteLock } from "./write-lock";

/** Stores the gaps that deleted cards have left, and any `more`. One with no card before it no longer matters. */
export async function saveGaps(more: { ids: readonly string[]; stamp: number } = { ids: [], stamp: 0 }): Promise<void> {
  const [known, oldest] = [knownGaps(), oldestStamp()];
  for (const id of more.ids) known.set(id, more.stamp);
  const gaps = [...known]
    .flatMap(([id, stamp]) => (stamp > oldest ? { id, stamp } : []))
    .sort((a, b) => (a.id < b.id ? -1 : 1));
  if (same(gaps, game.settings.get("asalto", "gaps"))) return;
  await requireWriteLock();
  await game.settings.set("asalto", "gaps", gaps);
}
