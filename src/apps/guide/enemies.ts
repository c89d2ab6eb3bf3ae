import { actorOf } from "../../models/world/roster";
import { activeRuleset } from "../../models/world/settings";
import type { Character, Id, State } from "../../rules/state/state";
import { isHiddenFromMe } from "../views";

/** The disposition of a friendly token. */
const FRIENDLY = 1;

const sideOf = (character: Character) => activeRuleset().sideOf?.(character);

function isWithPlayers({ id, pc }: Character): boolean {
  const actor = actorOf(id);
  const token = actor?.token ?? actor?.getActiveTokens()[0]?.document ?? actor?.prototypeToken;
  return pc || token?.disposition === FRIENDLY;
}

/** Named sides decide where both have one. Otherwise the players and their friends are against the rest. */
function areAllies(state: State, one: Id, other: Id): boolean {
  const [a, b] = [state.find(one), state.find(other)];
  if (!a || !b) return false;
  if (a.pc && b.pc) return true;
  return sideOf(a) && sideOf(b) ? sideOf(a) === sideOf(b) : isWithPlayers(a) === isWithPlayers(b);
}

/** Whether an ally is among the targets. In a combat with no enemy to choose, anybody will do. */
export function targetsAlly(state: State, who: Id, targets: readonly Id[]): boolean {
  const isEnemy = (id: Id) => id !== who && !isHiddenFromMe(id) && !areAllies(state, who, id);
  return targets.some((id) => areAllies(state, who, id)) && !!state.combat?.members.some(isEnemy);
}
