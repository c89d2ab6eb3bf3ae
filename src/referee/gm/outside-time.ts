import { type Exchange, type IdentifiedCard, isApplied, isIdleTime } from "../../models/messages/exchange";
import type { Change } from "../../rules/engine/changes";
import { same } from "../../rules/state/same";
import { loadCard } from "../shared/cards";
import { lastDeclared } from "../shared/chat-index";

/** A module may move the clock every second. While nothing comes of it, one unseen card holds the whole stretch. */

const startAndEnd = ({ changes }: Exchange) => changes.find((change) => change.op === "time");

/** What a stretch of time changes, whatever its length. */
const shapeOf = (changes: readonly Change[]) =>
  changes.map((change) => (change.op === "time" ? change.lived : { ...change, by: 0 }));

/** The last card, made longer by this stretch, if it is an unseen one that the stretch only carries on. */
export function lengthened(stretch: Exchange): IdentifiedCard | undefined {
  const id = lastDeclared();
  const last = loadCard(id);
  const [old, more] = [last && startAndEnd(last), startAndEnd(stretch)];
  if (!last || !isApplied(last) || !isIdleTime(last) || !old || old.to !== more?.from) return undefined;
  if (last.combat !== stretch.combat || !same(shapeOf(last.changes), shapeOf(stretch.changes))) return undefined;
  const changes = last.changes.map((change, index): Change => {
    const added = stretch.changes[index];
    if (change.op === "time") return { ...change, to: more.to };
    return change.op === "add" && added?.op === "add" ? { ...change, by: change.by + added.by } : change;
  });
  const intent = { ...last.intent, seconds: more.to - old.from };
  return { id, exchange: { ...last, intent, changes, writes: stretch.writes } };
}
