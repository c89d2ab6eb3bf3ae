import { isApplied, isOpen, type Exchange } from "../../models/messages/exchange";
import { exchangeIn, squadAt } from "../../models/messages";
import { activeRuleset } from "../../models/world/settings";
import { t } from "../../platform/language";
import { cardForUser, type CardForUser } from "../../referee/shared/cards";
import { linesOfSquad, progressOf } from "../../referee/shared/squad";
import { targetOf } from "../../rules/engine/intent";
import { localizeForUser } from "../views";
import { headlineOf } from "./entries";
import { opened } from "./opened";

/** A squad's order has a message for each line. The last one that a user may see draws them all, as one card. */

/** The id of the order that a message is part of, or blank. */
export const squadOf = (message: ChatMessage.Implementation): string =>
  squadAt(message.id ?? "") ? (message.id ?? "") : (exchangeIn(message)?.squad ?? "");

/** The lines of an order that this user may see. */
export const visibleLines = (squad: string) =>
  linesOfSquad(squad).flatMap(({ id, exchange }) => {
    const visible = game.messages.get(id)?.isContentVisible ? cardForUser(exchange, game.user.id) : undefined;
    return visible ? { id, exchange, visible } : [];
  });

/** The id of the message that draws an order for this user. */
export const messageThatDraws = (squad: string) =>
  linesOfSquad(squad).findLast(
    ({ id, exchange }) => game.messages.get(id)?.isContentVisible && cardForUser(exchange, game.user.id),
  )?.id ?? squad;

const needsAttention = (exchange: Exchange) => isOpen(exchange) || exchange.status === "refused";

function outcomeOf(exchange: Exchange, { lines, toText }: CardForUser) {
  if (needsAttention(exchange)) return { text: t("card.pending"), tone: "warn" };
  if (!isApplied(exchange))
    return { text: t(`card.state.${exchange.status === "void" ? "void" : "undone"}`), tone: "plain" };
  const test = lines.findLast((line) => line.type === "test");
  // A hidden attacker's test is not shown.
  const [brief] = lines.flatMap((line) => (line.type === "note" && activeRuleset().briefOf(line.text)) || []);
  const lesser = test
    ? { text: toText(test.outcome), tone: test.tone }
    : brief && { text: toText(brief), tone: "plain" };
  return headlineOf(lines, toText) ?? lesser;
}

function lineView({ id, exchange, visible }: ReturnType<typeof visibleLines>[number], isRolling: boolean) {
  const { by, action, title, toText } = visible;
  const at = action === "attack" ? targetOf(exchange.intent) : undefined;
  const target = at && exchange.names.find(({ who, hidden }) => who === at && (game.user.isGM || !hidden));
  return {
    id,
    status: exchange.status,
    who: action && by && toText(by),
    what: target ? `→ ${target.name}` : toText(title),
    outcome: isRolling ? { text: "…", tone: "plain" } : outcomeOf(exchange, visible),
    open: needsAttention(exchange) || opened.has(id),
  };
}

/** Players are told neither what was ordered nor how many have yet to act. */
export function squadView(squad: string, lines: ReturnType<typeof visibleLines>, rolling: ReadonlySet<string>) {
  const order = game.user.isGM ? squadAt(squad)?.order : undefined;
  const { left, waitsFor } = order ? progressOf(squad) : { left: 0, waitsFor: [] };
  const who = localizeForUser({ list: waitsFor.map((each) => ({ who: each })) });
  return {
    id: squad,
    title: order ? t(`squad.order.${order.kind}.label`) : t("squad.card"),
    lines: lines.map((line) => lineView(line, rolling.has(line.id))),
    running: left > 0,
    waiting: left > 0 && waitsFor.length > 0 && t("squad.waiting", { count: left, who }),
    canUndo: game.user.isGM && lines.some(({ exchange }) => isApplied(exchange)),
  };
}
