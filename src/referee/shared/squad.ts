import type { IdentifiedCard } from "../../models/messages/exchange";
import { exchangeAt, squadAt } from "../../models/messages";
import { actorOf, tokensOf } from "../../models/world/roster";
import { activeRuleset, readStateIn } from "../../models/world";
import { meleeReach, metresBetween } from "../../platform/map";
import { answererOf } from "../../rules/engine/answers";
import { derivedId } from "../../rules/state/ids";
import type { Battle, OrderLine } from "../../rules/shared/squads/order";
import { linesToCome, type IsSettled } from "../../rules/shared/squads/play";
import { sidesOf, type Disposition, type Surroundings } from "../../rules/shared/squads/sides";
import type { Id } from "../../rules/state/state";
import { presentTurn } from "../../rules/shared/turns/turn-order";
import { chatIndex } from "./chat-index";
import { withHookModifiers } from "./requests";

/** What any client can work out about squads' orders. */

/** Foundry's value for each. */
export function dispositionValues() {
  const { FRIENDLY: friendly, NEUTRAL: neutral, HOSTILE: hostile } = CONST.TOKEN_DISPOSITIONS;
  return { friendly, neutral, hostile };
}

/** A secret token counts as hostile. */
function dispositionOf(who: Id): Disposition {
  const [actor, { friendly, neutral }] = [actorOf(who), dispositionValues()];
  const value = (tokensOf(who)[0] ?? actor?.prototypeToken)?.disposition;
  if (value === friendly || actor?.hasPlayerOwner) return "friendly";
  return value === neutral ? "neutral" : "hostile";
}

/** A combat, with the map that this client has in view. */
export function battleIn(combat: string): Battle {
  const [ruleset, state] = [activeRuleset(), readStateIn(combat)];
  const around: Surroundings = {
    metresBetween,
    meleeReach: meleeReach(),
    dispositionOf,
    isPlayed: (who) => !!state.find(who)?.pc || !!actorOf(who)?.hasPlayerOwner,
    prepare: withHookModifiers,
  };
  return { ruleset, state, around, sides: sidesOf(ruleset, state, around) };
}

/** It derives from the order and the slot, so that no line is played twice. */
export const lineCardId = (squad: string, { who, slot }: OrderLine) => derivedId(squad, who, slot);

/** An order's cards, in the order of play. */
export const linesOfSquad = (squad: string): IdentifiedCard[] =>
  [...(chatIndex.squads.get(squad) ?? [])].flatMap((id) => {
    const exchange = exchangeAt(id);
    return exchange ? { id, exchange } : [];
  });

/** A slot that a newer order names is that one's to play. */
export function settledIn(squad: string): IsSettled {
  const running = [...chatIndex.runningOrders];
  const newer = running.includes(squad) ? running.slice(running.indexOf(squad) + 1) : [];
  const taken = newer.flatMap((id) => squadAt(id)?.order.lines ?? []);
  return (line) =>
    game.messages.has(lineCardId(squad, line)) || taken.some(({ who, slot }) => who === line.who && slot === line.slot);
}

/**
 * How many lines an order has yet to play, and whom it waits for: whoever an action since the order asks, or else
 * whoever's turn it is.
 */
export function progressOf(id: string): { left: number; waitsFor: Id[] } {
  const squad = squadAt(id);
  if (!squad?.running) return { left: 0, waitsFor: [] };
  const battle = battleIn(squad.combat);
  const lines = linesToCome(battle, squad.order, settledIn(id));
  const given = game.messages.get(id)?.timestamp ?? 0;
  const asked = [...chatIndex.open].flatMap((card) => {
    const exchange = exchangeAt(card);
    const holdsUp = exchange?.intent.by && exchange.combat === squad.combat && exchange.stamp >= given;
    return holdsUp ? exchange.needs.map(answererOf) : [];
  });
  const turn = presentTurn(battle.state, battle.ruleset.canAct);
  const others = turn && (turn.who !== lines[0]?.who || turn.value !== lines[0].slot) ? [turn.who] : [];
  return { left: lines.length, waitsFor: asked.length ? [...new Set(asked)] : others };
}
