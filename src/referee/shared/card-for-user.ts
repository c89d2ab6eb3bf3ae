import type { Exchange } from "../../models/messages/exchange";
import { activeRuleset } from "../../models/world/settings";
import { localizeText, t, type Localizer } from "../../platform/language";
import { cardSeenBy, type SeenCard } from "../../rules/knowledge/card-view";
import { viewerFor } from "./permissions";

/** What one user may see of a card, with the names that its characters had when it was posted. */
export interface CardForUser extends SeenCard {
  toText: Localizer;
}

/** What of a card one user may see, if anything. With no user, it is what every player may: what goes into an export. */
export function cardForUser(exchange: Exchange, user?: string): CardForUser | undefined {
  const visible = cardSeenBy(activeRuleset(), viewerFor(user), exchange);
  const names = new Map(exchange.names.map(({ who, name }) => [who, name]));
  return visible && { ...visible, toText: (text) => localizeText(text, (who) => names.get(who) ?? t("name.gone")) };
}
