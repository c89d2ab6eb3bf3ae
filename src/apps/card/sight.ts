import type { Exchange } from "../../models/exchange";
import { spoken, t } from "../../platform/language";
import { isGM, owns } from "../../referee/rights";
import type { Id } from "../../rules/core/state";
import type { Line } from "../../rules/core/trace";
import type { Voice } from "../views";

/** What of a card one viewer may see. With no user, it is what every player may: what goes into an export. */
export function sightOf(exchange: Exchange, user?: string) {
  const names = new Map(exchange.names.map((named) => [named.who, named]));
  const gm = !!user && isGM(user);
  const unseen = (who: Id | undefined) => !!who && !!names.get(who)?.hidden && !(user && owns(user, who));
  const speak: Voice = (word) =>
    spoken(word, (who) => (unseen(who) ? t("name.hidden") : (names.get(who)?.name ?? t("name.gone"))));
  const { secrecy, requester } = exchange;
  const veiled = secrecy !== "public" && !gm && !(secrecy === "private" && user === requester);
  const keepsSecret = (who: Id | undefined) => !gm && !!who && !!names.get(who)?.veils?.some((veil) => veil !== user);
  // An open roll against a secret one, such as a blind total defence, shows only how it came out.
  const opposesSecret = exchange.names.some(({ who }) => keepsSecret(who));
  const lines = exchange.trace.flatMap((line): Line[] => {
    if (veiled || unseen(line.type === "roll" ? line.by : line.who)) return [];
    if (line.type !== "test" || !keepsSecret(line.who)) return [line];
    return [{ type: "note", who: line.who, text: line.outcome, tone: line.tone }];
  });
  return { speak, unseen, veiled, discreet: veiled || opposesSecret, lines };
}

export type Sight = ReturnType<typeof sightOf>;
