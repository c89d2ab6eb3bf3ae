import { type Exchange, isUnseen } from "../../models/messages/exchange";
import { readStateIn } from "../../models/world";
import { localizeText, t } from "../../platform/language";
import { askToConfirm, warn } from "../../platform/notifications";
import type { OverrideAnswer } from "../../rules/engine/answers";
import { type Revision, voidedBy } from "../../rules/history";
import { advanceWithOverride } from "../shared/advance";
import { appliedCards, loadCard, titleOfCard } from "../shared/cards";
import { appliedExchanges, chatIndex } from "../shared/chat-index";
import { playUndo } from "../shared/play";
import { linesOfSquad } from "../shared/squad";
import { postRequest } from "./send";

/**
 * Names the cards that a trial of the change makes void, and asks. Gives the request's `withLater`, or undefined if the
 * GM says no.
 */
async function agreement(trial: Revision | undefined, lead: string): Promise<{ withLater: boolean } | undefined> {
  const voided = trial ? voidedBy(trial) : [];
  if (!voided.length) return { withLater: false };
  const agrees = await askToConfirm(t("undo.title"), [t(lead), voided.map(titleOfCard), t("undo.makeVoid")]);
  return agrees ? { withLater: true } : undefined;
}

/** An undo that can't be done is refused here, with the reason. */
async function agreementToUndo(ids: readonly string[]) {
  const cards = appliedCards(ids);
  // The referee finishes what is being written first, and then decides.
  const trial = cards.length && !chatIndex.unfinished.size ? await playUndo(cards) : undefined;
  const nameOf = (who: string) => readStateIn("").find(who)?.name ?? t("name.gone");
  if (trial && "refusal" in trial) return void warn(localizeText(trial.refusal.reason, nameOf));
  return agreement(trial, "undo.voids");
}

/** Undoes or discards a card. */
export async function askToUndo(card: string, kind: "undo" | "discard" = "undo", rewind = false): Promise<void> {
  const agreed = await agreementToUndo([card]);
  if (agreed) await postRequest({ kind, card, ...agreed, ...(kind === "undo" && { rewind }) });
}

/** Undoes all the lines of a squad's order. */
export async function askToUndoOrder(card: string): Promise<void> {
  const agreed = await agreementToUndo(linesOfSquad(card).map(({ id }) => id));
  if (agreed) await postRequest({ kind: "undoOrder", card, ...agreed });
}

/** Undoes the newest card that changed anything or, if that is a squad's line, its whole order. */
export async function undoLatest(): Promise<void> {
  for (const { id, exchange } of appliedExchanges()) {
    if (!exchange.changes.length || isUnseen(exchange)) continue;
    if (exchange.squad) return askToUndoOrder(exchange.squad);
    return askToUndo(id, exchange.status === "done" ? "undo" : "discard");
  }
  warn(t("undo.noCard"));
}

/** Corrects a card. */
export async function askToOverride(card: string, answer: OverrideAnswer): Promise<void> {
  const exchange = loadCard(card);
  const trial = exchange && (await advanceWithOverride(card, exchange, answer)).revision;
  const agreed = await agreement(trial, "undo.correctionVoids");
  if (agreed) await postRequest({ kind: "override", card, answer, ...agreed });
}

/** The newest card that moved the turn on or, with `wholeRound`, the round. */
function lastTurnChange(combat: string, wholeRound: boolean) {
  let last: { id: string; exchange: Exchange } | undefined;
  for (const each of appliedExchanges()) {
    const { exchange } = each;
    if (each.stamp < (last?.exchange.stamp ?? 0)) break;
    const moved = exchange.changes.some(({ op }) => op === "round" || (op === "spend" && !wholeRound));
    if (moved && exchange.combat === combat && exchange.stamp > (last?.exchange.stamp ?? 0)) last = each;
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
