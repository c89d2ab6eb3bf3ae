import type { Exchange } from "../../models/exchange";
import { actorOf, combatsOf, tokensOf } from "../../models/roster";
import { activeRuleset } from "../../models/world";
import { namesFor, type CharacterOnCard } from "../../rules/core/card-view";
import { catchRefusal, type Refusal } from "../../rules/core/refusal";
import { actionOf } from "../../rules/core/resolve";
import type { Id, State } from "../../rules/core/state";
import { i18n, type DisplayText } from "../../rules/core/text";

/** An NPC who is neither on the active scene nor in a fight, such as one prepared for another day. */
const isAway = (who: Id, state: State) =>
  state.find(who)?.pc === false &&
  !actorOf(who)?.hasPlayerOwner &&
  !tokensOf(who).some(({ parent }) => parent?.active) &&
  !combatsOf(who).some(({ id, started }) => started || id === state.combat?.id);

/** The names for a card. On one that passes time, NPCs who are away count as hidden. */
export function namesIn(exchange: Exchange, state: State): CharacterOnCard[] {
  const names = namesFor(exchange, state);
  if (exchange.intent.do !== "wait") return names;
  return names.map((named) => (isAway(named.who, state) ? { ...named, hidden: true } : named));
}

function titleOf({ intent }: Exchange, state: State): DisplayText {
  const title = catchRefusal(() => ({ word: actionOf(activeRuleset(), intent.do).title(state, intent) }));
  return "word" in title ? title.word : i18n("card.untitled");
}

function titled(exchange: Exchange, state: State): Exchange {
  const next = { ...exchange, titles: exchange.titles.length ? exchange.titles : [titleOf(exchange, state)] };
  return { ...next, names: namesIn(next, state) };
}

/** An exchange that the rules have just resolved. It is `done` when it needs nothing more. */
export function asResolved(exchange: Exchange, state: State): Exchange {
  const { needs, trace } = exchange;
  // A roll mode hides rolls, so a card with none is public.
  const secrecy = needs.length || trace.some(({ type }) => type === "roll") ? exchange.secrecy : "public";
  return titled({ ...exchange, status: needs.length ? "open" : "done", secrecy, refusals: [] }, state);
}

/** An exchange that the rules have refused. */
export const asRefused = (exchange: Exchange, state: State, refusal: Refusal): Exchange =>
  titled({ ...exchange, status: "refused", refusals: [refusal], needs: [], writes: [] }, state);
