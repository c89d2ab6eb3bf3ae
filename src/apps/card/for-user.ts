import type { Exchange } from "../../models/exchange";
import { activeRuleset } from "../../models/settings";
import { localize, t } from "../../platform/language";
import { viewerFor } from "../../referee/shared/permissions";
import { cardSeenBy, type SeenCard } from "../../rules/core/card-view";
import type { Localizer } from "../views";

export interface CardForUser extends SeenCard {
  toText: Localizer;
}

/** What of a card one user may see, if anything. With no user, it is what every player may: what goes into an export. */
export function cardForUser(exchange: Exchange, user?: string): CardForUser | undefined {
  const seen = cardSeenBy(activeRuleset(), viewerFor(user), exchange);
  const names = new Map(exchange.names.map(({ who, name }) => [who, name]));
  return seen && { ...seen, toText: (word) => localize(word, (who) => names.get(who) ?? t("name.gone")) };
}
