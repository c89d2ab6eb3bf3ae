import { isInHistory, playedCardOf } from "../../models/messages/exchange";
import { exchangeAt } from "../../models/messages";
import { activeRuleset, readStateIn } from "../../models/world";
import { gapsLeftBy, type Log } from "../../rules/history/log";
import type { State } from "../../rules/state/state";
import { cardsSince, chatIndex } from "./chat-index";

/** For each character or combat with a gap in its history, the order of the latest. */
export function knownGaps(): Map<string, number> {
  const gaps = new Map(chatIndex.gaps);
  for (const { id, stamp } of game.settings.get("asalto", "gaps")) gaps.set(id, Math.max(stamp, gaps.get(id) ?? 0));
  return gaps;
}

/** The chat log as the rules read it, for one piece of work. `state` stands for the present, if that is not as stored. */
export function logOfWorld(state?: State): Log {
  const states = new Map<string, State>();
  let gaps: Map<string, number> | undefined;
  return {
    ruleset: activeRuleset(),
    stateIn(combat) {
      const known =
        states.get(combat) ?? (state && [state.combat?.id, ""].includes(combat) ? state : readStateIn(combat));
      states.set(combat, known);
      return known;
    },
    since: (stamp) =>
      cardsSince(stamp).flatMap((id) => {
        const exchange = exchangeAt(id);
        return exchange && isInHistory(exchange) ? playedCardOf(id, exchange) : [];
      }),
    lastGap(id) {
      if (!gaps) {
        gaps = knownGaps();
        // The referee can't go back over a commit that is stuck.
        for (const card of state ? [] : chatIndex.unfinished) {
          const { changes = [], writes = [] } = exchangeAt(card) ?? {};
          for (const each of gapsLeftBy([...changes, ...writes])) gaps.set(each, Infinity);
        }
      }
      return gaps.get(id) ?? 0;
    },
  };
}
