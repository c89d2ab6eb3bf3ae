import type { Exchange } from "../../models/exchange";
import { activeRuleset } from "../../models/settings";
import { spoken, t } from "../../platform/language";
import { viewerFor } from "../../referee/rights";
import { cardSeenBy, type SeenCard } from "../../rules/core/card-view";
import type { Voice } from "../views";

export interface Sight extends SeenCard {
  speak: Voice;
}

/** What of a card one user may see, if anything. With no user, it is what every player may: what goes into an export. */
export function sightOf(exchange: Exchange, user?: string): Sight | undefined {
  const seen = cardSeenBy(activeRuleset(), viewerFor(user), exchange);
  const names = new Map(exchange.names.map(({ who, name }) => [who, name]));
  return seen && { ...seen, speak: (word) => spoken(word, (who) => names.get(who) ?? t("name.gone")) };
}
