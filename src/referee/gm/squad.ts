import { type Squad, squadAt } from "../../models/messages";
import { type Exchange, type IdentifiedCard, newExchange } from "../../models/messages/exchange";
import { cardIdFor, type RequestOf } from "../../models/messages/request";
import { readStateIn } from "../../models/world";
import { t } from "../../platform/language";
import { fallbackOf, type Need } from "../../rules/engine/answers";
import type { Refusal } from "../../rules/engine/refusal";
import { readIntent } from "../../rules/engine/resolve";
import type { Decision } from "../../rules/shared/squads/decide";
import type { OrderLine } from "../../rules/shared/squads/order";
import { playOrder } from "../../rules/shared/squads/play";
import type { State } from "../../rules/state/state";
import { advanceExchange } from "../shared/advance";
import { gmIds } from "../shared/cards";
import { chatIndex, nextStamp } from "../shared/chat-index";
import { impossibleRefusal } from "../shared/permissions";
import { type Sender, withSender } from "../shared/requests";
import { battleIn, lineCardId, linesOfSquad, progressOf, settledIn } from "../shared/squad";
import { asCommitted, finishCommits } from "./commit";
import { storeCards } from "./store-card";
import { undoCards, type UndoOptions } from "./undo";
import { requireWriteLock } from "./write-lock";

/** The referee's side of a squad's order. Each line is an ordinary exchange, with a message of its own. */

/** Plays the lines that are due. A new order's own message is posted with them. */
async function playLines(id: string, squad: Squad, isNew = false): Promise<void> {
  const { combat, secrecy, requester, order } = squad;
  const battle = battleIn(combat);
  const cards: IdentifiedCard[] = [];
  const timestamp = Date.now() - 1;

  async function play(line: OrderLine, { intent: given, isStep }: Decision, state: State): Promise<Exchange> {
    const read = readIntent(battle.ruleset, given);
    const card = lineCardId(id, line, isStep);
    const fresh = newExchange({
      requester,
      combat,
      intent: withSender("intent" in read ? read.intent : given, requester),
    });
    // Whoever is carrying out the order asks the GM nothing.
    const otherAnswers = (need: Need) =>
      need.type === "choice" && need.who === line.who ? fallbackOf(need) : undefined;
    const advanced = await advanceExchange(
      card,
      { ...fresh, secrecy, rollMode: secrecy, squad: id },
      { state, otherAnswers },
    );
    cards.push({ id: card, exchange: asCommitted(card, advanced.exchange) });
    return advanced.exchange;
  }

  await playOrder(battle, order, settledIn(id), play);
  const own = { _id: id, type: "squad", content: t("card.plain"), whisper: gmIds(), timestamp, system: squad } as const;
  await storeCards(cards, isNew ? [{ ...own, speaker: { alias: "Asalto" } }] : []);
  await finishCommits(cards.map((card) => card.id));
}

export async function giveOrder(sender: Sender, request: RequestOf<"order">): Promise<Refusal | undefined> {
  const [id, { combat, secrecy, order }] = [cardIdFor(sender.id), request];
  if (squadAt(id)) return undefined;
  if (readStateIn(combat).combat?.round?.number !== order.round)
    return impossibleRefusal("refused.roundOver", { round: order.round });
  await playLines(id, { requester: sender.user, combat, secrecy, order, stamp: nextStamp(), running: true }, true);
  return undefined;
}

/** Makes an order play no more of its lines. */
export async function haltOrder(id: string): Promise<undefined> {
  await requireWriteLock();
  if (squadAt(id)?.running) await game.messages.get(id)?.update({ system: { running: false } });
}

/** Undoes an order's lines, and halts it. */
export async function undoOrder(id: string, options: UndoOptions): Promise<Refusal | undefined> {
  const lines = linesOfSquad(id).map((line) => line.id);
  return (await undoCards(lines, options)) ?? haltOrder(id);
}

/** The work that running orders have now: lines whose turn has come, or their end. */
export function* orderJobs(): Generator<[id: string, run: () => Promise<void>]> {
  for (const id of chatIndex.runningOrders) {
    const [squad, { left, waitsFor }] = [squadAt(id), progressOf(id)];
    if (!squad || !left) yield [id, () => haltOrder(id)];
    else if (!waitsFor.length) yield [id, () => playLines(id, squad)];
  }
}
