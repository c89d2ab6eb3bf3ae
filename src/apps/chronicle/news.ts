import { isOpen, type Exchange } from "../../models/exchange";
import { exchangeAt, exchangeIn } from "../../models/messages";
import { cardIdFor } from "../../models/request";
import { actorOf } from "../../models/roster";
import { activeRuleset } from "../../models/world";
import { t } from "../../platform/language";
import { ledger, standingExchanges } from "../../referee/ledger";
import { outlook } from "../../referee/provisional";
import { owns } from "../../referee/rights";
import type { Told } from "../../rules/chronicle/formats";
import { presentTurn } from "../../rules/core/order";
import type { Id } from "../../rules/core/state";
import type { ShownLine } from "../../rules/core/trace";
import { sightOf, type Sight } from "../card/sight";
import { seenByMe, voice } from "../views";
import { subjectOf, titleOf, told } from "./telling";
import { newsSince } from "./visits";
import { awaitsRealDice } from "../../referee/habits";
import { answererOf } from "../../rules/core/answers";
import { iconOf } from "../card/view";

const MOST_NEWS = 30;

type Outlook = Awaited<ReturnType<typeof outlook>>;

const mine = (who: Id | undefined) => !!who && owns(game.user.id, who);

const headOf = (message: string, sight: Sight) => ({ message, title: titleOf(sight), icon: iconOf(sight) });

/** What a card asks of this user. With no referee, the dice that it would throw itself are nobody's to throw. */
function asksOf(exchange: Exchange, { speak, needs, refusal }: Sight, provisional: boolean): string[] {
  if (exchange.status === "refused") {
    return refusal && game.user.isGM ? [t("digest.refused", { reason: speak(refusal) })] : [];
  }
  return (isOpen(exchange) ? needs : []).flatMap((need) => {
    if (!mine(answererOf(need))) return [];
    if (need.type === "choice") return speak(need.prompt);
    const text = t("digest.roll", { who: speak({ who: need.by }), roll: speak(need.title) });
    return !provisional || awaitsRealDice(need, exchange) ? text : [];
  });
}

/** With no GM online, a card counts as the waiting requests will leave it. */
function waitingCards({ exchanges }: Outlook) {
  const messages = [...ledger.open, ...ledger.refused, ...ledger.requests].flatMap((id) => game.messages.get(id) ?? []);
  return messages
    .toSorted((a, b) => a.timestamp - b.timestamp)
    .flatMap((message) => {
      const ahead = exchanges.get(ledger.requests.has(message.id) ? cardIdFor(message.id) : message.id);
      const foreseen = game.users.activeGM ? undefined : ahead;
      const exchange = foreseen ?? exchangeIn(message);
      const sight = exchange && message.isContentVisible ? sightOf(exchange, game.user.id) : undefined;
      const asks = exchange && sight ? asksOf(exchange, sight, !!foreseen) : [];
      return sight && asks.length ? { ...headOf(message.id, sight), lines: asks.map((text) => ({ text })) } : [];
    });
}

/** A player's turn is not the GM's to play. */
function turnsIn(ahead: Outlook) {
  return game.combats.contents.flatMap(({ id }) => {
    const state = seenByMe(ahead.stateFor("", id));
    const who = presentTurn(state, activeRuleset().isFit)?.who;
    if (!who || !mine(who) || (game.user.isGM && actorOf(who)?.hasPlayerOwner)) return [];
    const round = t("chronicle.round", { round: state.combat?.round?.number ?? 0 });
    return { who, title: t("digest.turn", { who: voice({ who }) }), round };
  });
}

/** How a card came out for this user's characters, without the dice. */
function outcomeOf(exchange: Exchange, { lines, speak, veiled }: Sight) {
  const isHeadline = (line: ShownLine) => line.type === "test" || (line.type === "note" && line.tone !== "plain");
  if ((veiled && !lines.length) || exchange.intent.do === "pass") return undefined;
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
  for (const { id, exchange, order } of standingExchanges(from)) {
    siftedUpTo = Math.max(siftedUpTo, order);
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
    const sight =
      exchange?.status === "done" && game.messages.get(id)?.isContentVisible && sightOf(exchange, game.user.id);
    const lines = sight && outcomeOf(exchange, sight);
    if (!lines) continue;
    if (found.length === MOST_NEWS) return { news: found, older: t("digest.older") };
    found.unshift({ ...headOf(id, sight), lines });
  }
  return { news: found };
}

export async function readDigest() {
  const ahead = await outlook();
  return { waiting: waitingCards(ahead), turns: turnsIn(ahead), ...news() };
}
