import { roundOfCombat } from "../models/combat";
import { activeRuleset, readStateIn } from "../models/world";
import { spoken, t } from "../platform/language";
import { confirmed, warn } from "../platform/notices";
import { exchangeAt } from "../models/messages";
import type { Intent } from "../rules/core/intent";
import { presentTurn } from "../rules/core/order";
import { appliedExchanges } from "./ledger";
import { outlook } from "./provisional";
import { owns } from "./rights";
import { forNextSlot, post, sendIntent } from "./send";
import { cardsRestingOn } from "./undo";

const inFlight = new Set<string>();

/** Ignores a second click while the first is on its way. */
export async function once(key: unknown, work: () => Promise<unknown>): Promise<void> {
  const text = JSON.stringify(key);
  if (inFlight.has(text)) return;
  inFlight.add(text);
  try {
    await work();
  } finally {
    inFlight.delete(text);
  }
}

export const sendInCombat = (combat: string, intent: Intent) =>
  once([combat, intent.do], () => sendIntent(intent, { combat }));

export async function nextRound(combat: string): Promise<void> {
  const document = game.combats.get(combat);
  await sendInCombat(combat, { do: "round", after: (document && roundOfCombat(document)?.number) ?? 0 });
}

/** Passes the present slot. With none left, the GM goes on to the next round. */
export async function nextTurn(combat: string): Promise<void> {
  const state = (await outlook()).stateFor("", combat);
  const turn = presentTurn(state, activeRuleset().isFit);
  if (!turn && game.user.isGM) return nextRound(combat);
  if (!turn || !owns(game.user.id, turn.who)) return warn(t("notice.notYourTurn"));
  await sendInCombat(combat, forNextSlot(state, { do: "pass", by: turn.who, advance: true }));
}

const titleOf = (card: string) => spoken(exchangeAt(card)?.titles[0] ?? { text: "" });

/** Undoes a card. If later ones rest on it, it says which and offers to take them too. */
export async function askToUndo(card: string, rewind = false): Promise<void> {
  const later = cardsRestingOn(card).map(titleOf);
  if (later.length && !(await confirmed(t("undo.title"), [t("undo.rests"), ...later, t("undo.takeAll")]))) return;
  await post({ kind: "undo", card, withLater: later.length > 0, rewind });
}

/** Steps back over the last thing that moved the turn on, or with `wholeRound` to before the round began. */
export async function stepBack(combat: string, wholeRound = false): Promise<void> {
  if (!readStateIn(combat).combat) return;
  for (const { id, exchange } of appliedExchanges()) {
    const moved = exchange.changes.some(({ op }) => op === "round" || (op === "spend" && !wholeRound));
    if (exchange.combat !== combat || !moved) continue;
    const harmless = ["pass", "round", "endCombat"].includes(exchange.intent.do);
    if (harmless || (await confirmed(t("undo.title"), [t("undo.lastTurn"), titleOf(id)]))) await askToUndo(id, true);
    return;
  }
  warn(t("undo.nothing"));
}
