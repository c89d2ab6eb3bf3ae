import type { Exchange } from "../../models/messages/exchange";
import { activeRuleset } from "../../models/world";
import { Draft } from "../../rules/engine/draft";
import { catchRefusal, type Refusal } from "../../rules/engine/refusal";
import { actionOf } from "../../rules/engine/resolve";
import { type CharacterOnCard, namesFor } from "../../rules/knowledge/card-view";
import type { Character, State } from "../../rules/state/state";
import { type DisplayText, i18n } from "../../rules/state/text";

interface NamingOptions {
  /** Its characters as it found them, whose secret marks it may quote. */
  found?: readonly Character[];
  /** Whoever was hidden on it stays so. */
  keepsHidden?: boolean;
}

/** The names for a card, with who was unknown to the players. */
export function namesIn(
  exchange: Exchange,
  present: State,
  { found, keepsHidden }: NamingOptions = {},
): CharacterOnCard[] {
  const state = new Draft(present);
  for (const { id, marks } of found ?? []) {
    const character = present.find(id);
    if (character) state.put({ ...character, marks });
  }
  const old = new Map(exchange.names.map((named) => [named.who, named]));
  return namesFor(activeRuleset(), exchange, state).map(({ veils, hidden: isHidden, ...named }) => {
    const known = old.get(named.who);
    const quoted = found?.length || !known ? veils : known.veils;
    const hidden = keepsHidden && known ? known.hidden : isHidden;
    return { ...named, ...(hidden && { hidden }), ...(quoted && { veils: quoted }) };
  });
}

function titleOf({ intent }: Exchange, state: State): DisplayText {
  const title = catchRefusal(() => ({ word: actionOf(activeRuleset(), intent.do).title(state, intent) }));
  return "word" in title ? title.word : i18n("card.untitled");
}

function titled(exchange: Exchange, state: State, options?: NamingOptions): Exchange {
  const next = { ...exchange, titles: exchange.titles.length ? exchange.titles : [titleOf(exchange, state)] };
  return { ...next, names: namesIn(next, state, options) };
}

/** An exchange that the rules have just resolved. It is `done` when it needs nothing more. */
export function asResolved(
  exchange: Exchange,
  state: State,
  found?: readonly Character[],
  options?: NamingOptions,
): Exchange {
  const { needs, trace } = exchange;
  // A roll mode hides rolls, so a card with none is public.
  const secrecy = needs.length || trace.some(({ type }) => type === "roll") ? exchange.rollMode : "public";
  return titled({ ...exchange, status: needs.length ? "open" : "done", secrecy, refusals: [] }, state, {
    ...options,
    found,
  });
}

/** An exchange that the rules have refused. */
export const asRefused = (exchange: Exchange, state: State, refusal: Refusal): Exchange =>
  titled({ ...exchange, status: "refused", refusals: [refusal], needs: [], writes: [] }, state);
