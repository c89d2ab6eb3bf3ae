import type { Exchange } from "../../models/exchange";
import { activeRuleset, readStateIn } from "../../models/world";
import { t } from "../../platform/language";
import { askToConfirm, warn } from "../../platform/notifications";
import { ignoreRepeats } from "../../platform/repeats";
import type { OverrideAnswer } from "../../rules/core/answers";
import type { Intent } from "../../rules/core/intent";
import { newIntent } from "../../rules/core/intent";
import { turnsToCome } from "../../rules/core/turn-order";
import { stateSeenBy } from "../../rules/core/viewer";
import { withOverride } from "../gm/handle";
import { dependentCards } from "../gm/undo";
import { loadCard, titleOfCard } from "../shared/cards";
import { appliedExchanges } from "../shared/chat-index";
import { owns, viewerFor } from "../shared/permissions";
import { confirmEnding } from "./ending";
import { previewQueue } from "./preview";
import { forNextSlot, postRequest, sendIntent } from "./send";

export const sendInCombat = (combat: string, intent: Intent) =>
  ignoreRepeats([combat, intent.do], () => sendIntent(intent, { combat }));

export async function nextRound(combat: string): Promise<void> {
  const after = readStateIn(combat).combat?.round?.number ?? 0;
  if (after && !(await confirmEnding("round", combat))) return;
  await sendInCombat(combat, newIntent({ do: "round", after }));
}

export async function endCombat(combat: string): Promise<void> {
  if (await confirmEnding("combat", combat)) await sendInCombat(combat, newIntent({ do: "endCombat" }));
}

async function turnsAhead(combat: string) {
  const state = stateSeenBy(viewerFor(game.user.id), (await previewQueue()).stateFor("", combat));
  const [turn, following] = turnsToCome(state, activeRuleset().canAct);
  return { state, turn, following };
}

/** Passes the present slot. With none left, the GM goes on to the next round. */
export async function nextTurn(combat: string): Promise<void> {
  const { state, turn, following } = await turnsAhead(combat);
  if (!turn && game.user.isGM) return nextRound(combat);
  if (!turn || !owns(game.user.id, turn.who)) return warn(t("notice.notYourTurn"));
  if (!(await confirmEnding(following ? "turn" : "round", combat))) return;
  // Settling a card may have spent that slot, or felled its owner.
  const { turn: now } = await turnsAhead(combat);
  if (now?.who !== turn.who || now.value !== turn.value) return;
  await sendInCombat(combat, forNextSlot(state, newIntent({ do: "pass", by: turn.who, advance: true })));
}

/** Whether the GM agrees to undo these cards too, if there are any. */
async function mayTake(later: readonly string[], reason: string): Promise<boolean> {
  return !later.length || askToConfirm(t("undo.title"), [t(reason), later.map(titleOfCard), t("undo.takeAll")]);
}

/** Undoes or discards a card. If later ones rest on it, it says which and offers to take them too. */
export async function askToUndo(card: string, kind: "undo" | "discard" = "undo", rewind = false): Promise<void> {
  const later = dependentCards(card);
  if (await mayTake(later, "undo.rests")) await postRequest({ kind, card, withLater: later.length > 0, rewind });
}

/** Corrects a card. If later ones rest on what that takes away, it says which and offers to undo them. */
export async function askToOverride(card: string, answer: OverrideAnswer): Promise<void> {
  const exchange = loadCard(card);
  const later = exchange ? (await withOverride(card, exchange, answer)).dependents : [];
  if (await mayTake(later, "undo.restsOnCorrected")) {
    await postRequest({ kind: "override", card, answer, withLater: later.length > 0 });
  }
}

/** The newest card that moved the turn on or, with `wholeRound`, the round. */
function lastMove(combat: string, wholeRound: boolean) {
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
  const last = lastMove(combat, wholeRound);
  if (!last) return warn(t("undo.nothing"));
  const { id, exchange } = last;
  const harmless = ["pass", "round", "endCombat"].includes(exchange.intent.do);
  if (!harmless && !(await askToConfirm(t("undo.title"), [t("undo.lastTurn"), [titleOfCard(id)]]))) return;
  await askToUndo(id, exchange.status === "done" ? "undo" : "discard", true);
}
