import type { Exchange } from "../../models/exchange";
import { spoken, t } from "../../platform/language";
import { isGM, owns } from "../../referee/rights";
import type { Id } from "../../rules/core/state";
import type { Line } from "../../rules/core/trace";
import type { Voice } from "../views";

/** What of a card one viewer may see. With no user, it is what every player may: what goes into an export. */
export function sightOf(exchange: Exchange, user?: string) {
  const names = new Map(exchange.names.map((named) => [named.who, named]));
  const mine = (who: Id) => !!user && owns(user, who);
  const unseen = (who: Id | undefined) => !!who && !!names.get(who)?.hidden && !mine(who);
  const speak: Voice = (word) =>
    spoken(word, (who) => (unseen(who) ? t("name.hidden") : (names.get(who)?.name ?? t("name.gone"))));
  const { secrecy, requester } = exchange;
  const insider = !!user && (isGM(user) || (secrecy === "private" && user === requester));
  const veiled = secrecy !== "public" && !insider;
  const seen = (line: Line) => !veiled && !unseen(line.type === "roll" ? line.by : line.who);
  return { speak, unseen, veiled, lines: exchange.trace.filter(seen) };
}
