import { playedCardOf } from "../../models/messages/exchange";
import { exchangeAt } from "../../models/messages";
import { readStateIn } from "../../models/world";
import { t } from "../../platform/language";
import { withdrawnBy } from "../../rules/history";
import type { Intent } from "../../rules/engine/intent";
import { cardForUser } from "../shared/cards";
import { cardTitle } from "../shared/card-text";
import { chatIndex } from "../shared/chat-index";
import { logOfWorld } from "../shared/history";
import { combatOfIntent } from "../shared/requests";

/** A warning for each open question that an action would withdraw, as one does by spending the slot for a dodge. */
export function givingUpWarnings(intent: Intent): string[] {
  const open = [...chatIndex.open].flatMap((id) => {
    const exchange = exchangeAt(id);
    return exchange?.needs.some(({ who }) => who === intent.by) ? playedCardOf(id, exchange) : [];
  });
  if (!open.length) return [];
  const combat = combatOfIntent(intent);
  const lost = withdrawnBy(logOfWorld(readStateIn(combat)), { id: "next", combat, intent, answers: [] }, open);
  return lost.flatMap(({ id }) => {
    const exchange = exchangeAt(id);
    const card = exchange && cardForUser(exchange, game.user.id);
    return card ? t("history.givesUp", { who: card.toText({ who: intent.by ?? "" }), card: cardTitle(card) }) : [];
  });
}
