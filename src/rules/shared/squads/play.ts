import type { Odds } from "../../dice/odds";
import type { Need } from "../../engine/answers";
import type { Change } from "../../engine/changes";
import { Draft } from "../../engine/draft";
import { type Intent, targetOf } from "../../engine/intent";
import { oddsOf, resolve } from "../../engine/resolve";
import type { Slot, State } from "../../state/state";
import { rangeBetween } from "../shots";
import { presentTurn, turnsToCome } from "../turns/turn-order";
import { type Battle, decide, type Decision, isPlayed, type OrderLine, type SquadOrder } from "./order";

/** One line of an order's preview. */
export interface PreviewedLine extends Decision {
  line: OrderLine;
  odds: readonly Odds[];
  /** How far away its target is. */
  metres?: number;
}

/** What each line would do if no die changed anything. Its costs count, so that an empty weapon shows its reload. */
export function previewOrder(battle: Battle, order: SquadOrder): PreviewedLine[] {
  const { ruleset } = battle;
  const state = new Draft(battle.state);
  const lines = order.lines.map((line) => ({ ...line, at: line.intent && targetOf(line.intent) }));
  return lines.map((line, index) => {
    const decision = decide({ ...battle, state }, { ...order, lines }, line);
    const { intent, plan } = decision;
    line.at = targetOf(intent);
    const metres = line.at === undefined ? undefined : rangeBetween(state, line.who, line.at);
    const odds = plan ? oddsOf(ruleset, state, intent, plan, () => true) : [];
    const begun = resolve(ruleset, state, { id: `preview${index}`, intent, answers: [] });
    for (const change of "refusal" in begun ? [] : begun.changes) state.apply(change);
    return { ...decision, line, odds, metres };
  });
}

const lineFor = ({ lines }: SquadOrder, { who, value }: Slot) =>
  lines.find((line) => line.who === who && line.slot === value);

/** Whether a line has been played, or is no longer this order's to play. An undone one is not played again. */
export type IsSettled = (line: OrderLine) => boolean;

/** The lines that an order has yet to play, in slot order. */
export function linesToCome({ ruleset, state }: Omit<Battle, "sides">, order: SquadOrder, settled: IsSettled) {
  if (state.combat?.round?.number !== order.round) return [];
  return [...turnsToCome(state, ruleset.canAct)].flatMap((turn) => {
    const line = lineFor(order, turn);
    return line && !settled(line) && !isPlayed(state, line.who) ? line : [];
  });
}

/** What `playOrder` must know of a line's exchange. */
interface PlayedLine {
  changes: readonly Change[];
  needs: readonly Need[];
  next: readonly Intent[];
}

/**
 * Plays an order from the present turn, each line in the state that those before it leave. It stops at a turn that is
 * not the order's, and after a line that asks something, is refused, or is followed by an exchange of the referee's.
 */
export async function playOrder(
  battle: Battle,
  order: SquadOrder,
  settled: IsSettled,
  play: (line: OrderLine, intent: Intent, state: State) => Promise<PlayedLine>,
): Promise<void> {
  const state = new Draft(battle.state);
  for (;;) {
    const [line] = linesToCome({ ...battle, state }, order, settled);
    const turn = presentTurn(state, battle.ruleset.canAct);
    if (!line || !turn || line !== lineFor(order, turn)) break;
    const exchange = await play(line, decide({ ...battle, state }, order, line).intent, state);
    for (const change of exchange.changes) state.apply(change);
    if (exchange.needs.length || exchange.next.length || !exchange.changes.length) break;
  }
}
