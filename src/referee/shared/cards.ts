import type { Exchange } from "../../models/messages/exchange";
import { exchangeAt, exchangeIn } from "../../models/messages";
import { sourceOf } from "../../platform/documents";
import { localizeText, t } from "../../platform/language";

/** A card's data as a copy that can be changed and stored again. */
export function loadCard(id: string): Exchange | undefined {
  const message = game.messages.get(id);
  return message && exchangeIn(message) && sourceOf<Exchange>(message.system);
}

/** Who did what, for the GM. */
export function titleOfCard(id: string): string {
  const { titles = [], intent, names = [] } = exchangeAt(id) ?? {};
  const nameOf = (who: string) => names.find((named) => named.who === who)?.name ?? t("name.gone");
  return [...(intent?.by ? [{ who: intent.by }] : []), ...titles].map((word) => localizeText(word, nameOf)).join(" · ");
}

export const gmIds = () => game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
