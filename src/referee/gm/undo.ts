import { endsCombat, type IdentifiedCard } from "../../models/messages/exchange";
import type { Refusal } from "../../rules/engine/refusal";
import { appliedCards } from "../shared/cards";
import { type ForLater, playUndo } from "../shared/play";
import { commitRevision, finishCommits, voidRefusal } from "./commit";
import { restoreEncounter } from "./encounter";

export interface UndoOptions extends ForLater {
  withLater?: boolean;
  rewind?: boolean;
  /** The id of the request, which the first card records. */
  request?: string;
}

/** Takes some cards out of history. One that was still open ends as discarded. */
export async function undoCards(ids: readonly string[], options: UndoOptions): Promise<Refusal | undefined> {
  await finishCommits(ids);
  const cards = appliedCards(ids);
  if (!cards.length) return undefined;
  const revision = await playUndo(cards, options);
  if ("refusal" in revision) return revision.refusal;
  const refusal = voidRefusal(revision, options.withLater);
  if (refusal) return refusal;
  for (const { id, exchange } of cards) if (endsCombat(exchange)) await restoreEncounter(id);
  const undoing = cards.map(({ id, exchange }, index): IdentifiedCard => {
    const { writes = [], next = [] } = index ? {} : revision;
    const requests = [...exchange.requests, ...(options.request && !index ? [options.request] : [])];
    return { id, exchange: { ...exchange, status: "undoing", writes, next, requests, rewound: !!options.rewind } };
  });
  await commitRevision(undoing, revision);
  return undefined;
}
