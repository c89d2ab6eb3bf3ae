import type { Exchange } from "../../models/exchange";
import { readStateIn } from "../../models/world";
import { t } from "../../platform/language";
import { askToConfirm, warn } from "../../platform/notifications";
import type { OverrideAnswer } from "../../rules/core/answers";
import { advanceWithOverride } from "../shared/advance";
import { dependentCards, loadCard, titleOfCard } from "../shared/cards";
import { appliedExchanges } from "../shared/chat-index";
import { cardsToUndo } from "../shared/squad";
import { postRequest } from "./send";

/** Whether the GM agrees to undo these cards too, if there are any. */
async function confirmUndoing(later: readonly string[], reason: string): Promise<boolean> {
  return !later.length || askToConfirm(t("undo.title"), [t(reason), later.map(titleOfCard), t("undo.takeAll")]);
}

/** Undoes or discards a card. If later ones depend on it, it says which and offers to take them too. */
export async function askToUndo(card: string, kind: "undo" | "discard" = "undo", rewind = false): Promise<void> {
  const later = dependentCards(card);
  if (await confirmUndoing(later, "undo.rests")) await postRequest({ kind, card, withLater: later.length > 0, rewind });
}

/** Undoes all the lines of a squad's order, in the same way. */
export async function askToUndoOrder(card: string): Promise<void> {
  const { dependents } = cardsToUndo(card);
  if (await confirmUndoing(dependents, "undo.rests"))
    await postRequest({ kind: "undoOrder", card, withLater: dependents.length > 0 });
}

/** Undoes the newest card that changed anything or, if that is a squad's line, its whole order. */
export async function undoLatest(): Promise<void> {
  for (const { id, exchange } of appliedExchanges()) {
    if (!exchange.changes.length) continue;
    if (exchange.squad) return askToUndoOrder(exchange.squad);
    return askToUndo(id, exchange.status === "done" ? "undo" : "discard");
  }
  warn(t("undo.noCard"));
}

/** Corrects a card. If later ones depend on what that takes away, it says which and offers to undo them. */
export async function askToOverride(card: string, answer: OverrideAnswer): Promise<void> {
  const exchange = loadCard(card);
  const later = exchange ? (await advanceWithOverride(card, exchange, answer)).dependents : [];
  if (await confirmUndoing(later, "undo.restsOnCorrected")) {
    await postRequest({ kind: "override", card, answer, withLater: later.length > 0 });
  }
}

/** The newest card that moved the turn on or, with `wholeRound`, the round. */
function lastTurnChange(combat: string, wholeRound: boolean) {
  let last: { id: string; exchange: Exchange } | undefined;
  for (const each of appliedExchanges()) {
    const { exchange } = each;
    if (each.order < (last?.exchange.order ?? 0)) break;
    const moved = exchange.changes.some(({ op }) => op === "round" || (op === "spend" && !wholeRound));
    if (moved && exchange.combat === combat && exchange.order > (last?.exchange.order ?? 0)) last = each;
  }
  return last;
}

/** Steps back over the last thing that moved the turn on, or with `wholeRound` to before the round began. */
export async function stepBack(combat: string, wholeRound = false): Promise<void> {
  if (!readStateIn(combat).combat) return;
  const last = lastTurnChange(combat, wholeRound);
  if (!last) return warn(t("undo.nothing"));
  const { id, exchange } = last;
  const harmless = ["pass", "round", "endCombat"].includes(exchange.intent.do);
  if (!harmless && !(await askToConfirm(t("undo.title"), [t("undo.lastTurn"), [titleOfCard(id)]]))) return;
  await askToUndo(id, exchange.status === "done" ? "undo" : "discard", true);
}
