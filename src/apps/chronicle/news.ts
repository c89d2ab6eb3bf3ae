import type { Exchange } from "../../models/exchange";
import { exchangeAt, exchangeIn } from "../../models/messages";
import { cardIdFor } from "../../models/request";
import { actorOf } from "../../models/roster";
import { activeRuleset } from "../../models/world";
import { t } from "../../platform/language";
import { appliedExchanges, ledger } from "../../referee/ledger";
import { outlook } from "../../referee/provisional";
import { answererOf, owns } from "../../referee/rights";
import type { Told } from "../../rules/chronicle/formats";
import { presentTurn } from "../../rules/core/order";
import type { Id } from "../../rules/core/state";
import type { Line } from "../../rules/core/trace";
import { sightOf } from "../card/sight";
import { voice } from "../views";
import { subjectOf, titleOf, told } from "./telling";
import { newsSince } from "./visits";

const MOST_NEWS = 30;

type Outlook = Awaited<ReturnType<typeof outlook>>;

const mine = (who: Id | undefined) => !!who && owns(game.user.id, who);

function headOf(message: string, exchange: Exchange) {
  const title = titleOf(exchange, sightOf(exchange, game.user.id).speak);
  return { message, title, icon: activeRuleset().actions[exchange.intent.do]?.icon ?? "ban" };
}

/** What a card asks of this user. */
function asksOf(exchange: Exchange): string[] {
  const { speak, discreet } = sightOf(exchange, game.user.id);
  const { status, refusals, needs } = exchange;
  if (status === "refused" && game.user.isGM)
    return refusals.map(({ reason }) => t("digest.refused", { reason: speak(reason) }));
  const own = status === "open" ? needs.filter((need) => mine(answererOf(need))) : [];
  return own.map((need) => {
    const who = speak({ who: answererOf(need) });
    // A question's own words may tell a secret roll.
    if (discreet) return t("card.veiledQuestion", { who });
    return need.type === "roll" ? t("digest.roll", { who, roll: speak(need.title) }) : speak(need.prompt);
  });
}

/** With no GM online, a card counts as the waiting requests will leave it. */
function waitingCards({ exchanges }: Outlook) {
  const messages = [...ledger.open, ...ledger.refused, ...ledger.requests].flatMap((id) => game.messages.get(id) ?? []);
  return messages
    .toSorted((a, b) => a.timestamp - b.timestamp)
    .flatMap((message) => {
      const ahead = exchanges.get(ledger.requests.has(message.id) ? cardIdFor(message.id) : message.id);
      const exchange = (game.users.activeGM ? undefined : ahead) ?? exchangeIn(message);
      const waits = exchange?.status === "open" || exchange?.status === "refused";
      const asks = waits && message.isContentVisible ? asksOf(exchange) : [];
      return exchange && asks.length ? { ...headOf(message.id, exchange), lines: asks.map((text) => ({ text })) } : [];
    });
}

/** A player's turn is not the GM's to play. */
function turnsIn(ahead: Outlook) {
  return game.combats.contents.flatMap(({ id }) => {
    const state = ahead.stateFor("", id);
    const who = presentTurn(state, activeRuleset().isFit)?.who;
    if (!who || !mine(who) || (game.user.isGM && actorOf(who)?.hasPlayerOwner)) return [];
    const round = t("chronicle.round", { round: state.combat?.round?.number ?? 0 });
    return { who, title: t("digest.turn", { who: voice({ who }) }), round };
  });
}

/** How a card came out for this user's characters, without the dice. */
function outcomeOf(exchange: Exchange) {
  const { lines, speak, veiled } = sightOf(exchange, game.user.id);
  const isHeadline = (line: Line) => line.type === "test" || (line.type === "note" && line.tone !== "plain");
  if (veiled || exchange.intent.do === "pass") return undefined;
  const shown = lines.filter((line) => isHeadline(line) && (mine(exchange.intent.by) || mine(line.who)));
  if (!exchange.intent.by && !shown.length) return undefined;
  return shown.flatMap((line): Told | Told[] => {
    if (line.type !== "test") return told([line], speak);
    return { text: subjectOf(line, speak), result: speak(line.outcome), tone: "plain" };
  });
}

/** The cards that name this user's characters, oldest first. An open digest sifts each card only once. */
const concerning = new Set<string>();
let siftedUpTo = 0;

function siftNewCards(): void {
  const from = Math.max(siftedUpTo, newsSince());
  const found = [];
  for (const { id, exchange } of appliedExchanges()) {
    if (exchange.order <= from) break;
    siftedUpTo = Math.max(siftedUpTo, exchange.order);
    if (exchange.names.some(({ who }) => mine(who))) found.push(id);
  }
  for (const id of found.reverse()) {
    concerning.delete(id);
    concerning.add(id);
  }
}

function news() {
  siftNewCards();
  const found = [];
  for (const id of [...concerning].reverse()) {
    const exchange = exchangeAt(id);
    const lines = exchange?.status === "done" && game.messages.get(id)?.isContentVisible && outcomeOf(exchange);
    if (!lines) continue;
    if (found.length === MOST_NEWS) return { news: found, older: t("digest.older") };
    found.unshift({ ...headOf(id, exchange), lines });
  }
  return { news: found };
}

export async function readDigest() {
  const ahead = await outlook();
  return { waiting: waitingCards(ahead), turns: turnsIn(ahead), ...news() };
}
