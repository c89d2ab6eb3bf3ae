import { exchangeAt, exchangeIn } from "../../models/messages";
import { type Exchange, type IdentifiedCard, isApplied } from "../../models/messages/exchange";
import { activeRuleset } from "../../models/world/settings";
import { sourceOf } from "../../platform/documents";
import { type Localizer, localizeText, t } from "../../platform/language";
import { cardSeenBy, type SeenCard } from "../../rules/knowledge/card-view";
import { viewerFor } from "./permissions";

/** A card's data as a copy that can be changed and stored again. */
export function loadCard(id: string): Exchange | undefined {
  const message = game.messages.get(id);
  return message && exchangeIn(message) && sourceOf<Exchange>(message.system);
}

export const appliedCards = (ids: readonly string[]): IdentifiedCard[] =>
  ids.flatMap((id) => [loadCard(id) ?? []].flat().flatMap((exchange) => (isApplied(exchange) ? { id, exchange } : [])));

/** Who did what, for the GM. */
export function titleOfCard(id: string): string {
  const { titles = [], intent, names = [] } = exchangeAt(id) ?? {};
  const nameOf = (who: string) => names.find((named) => named.who === who)?.name ?? t("name.gone");
  return [...(intent?.by ? [{ who: intent.by }] : []), ...titles].map((word) => localizeText(word, nameOf)).join(" · ");
}

export const gmIds = () => game.users.filter(({ isGM }) => isGM).map(({ id }) => id);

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
