import type { Ruleset } from "../engine/ruleset";
import type { Id, Mark, State } from "../state/state";

/** Somebody who looks at the game. With no `user` it is every player at once, which is who reads an export. */
export interface Viewer {
  user?: string;
  gm: boolean;
  owns(who: Id): boolean;
  /** Whether they may know a character's gauges, such as PdV and morale. */
  knows(who: Id): boolean;
}

/** A user knows the gauges of their own characters, and of those on the same side. */
export function viewerOf({ sideOf }: Ruleset, state: State, user: Omit<Viewer, "knows">): Viewer {
  let sides: Set<string> | undefined;
  function knows(who: Id): boolean {
    if (!sideOf || user.gm || user.owns(who)) return true;
    const character = state.find(who);
    sides ??= new Set(state.everyone().flatMap((each) => (user.owns(each.id) && sideOf(each)) || []));
    return !!character && sides.has(sideOf(character));
  }
  return { ...user, knows };
}

/** All the players know the gauges of the player characters and their side, unless they are on several sides. */
export function everyPlayer(ruleset: Ruleset, state: State): Viewer {
  const sides = new Set(state.everyone().flatMap((each) => (each.pc && ruleset.sideOf?.(each)) || []));
  const party = viewerOf(ruleset, state, { gm: false, owns: (who) => sides.size < 2 && !!state.find(who)?.pc });
  return { ...party, owns: () => false };
}

/** A mark that holds the total of a secret roll is seen only by those who saw the roll. */
export const seesMark = ({ gm, user }: Pick<Viewer, "gm" | "user">, { veil }: Pick<Mark, "veil">) =>
  veil === undefined || gm || veil === user;

/** The state with no hidden character in any list. One can still be found by id, as the other end of a hold. */
export function stateSeenBy(viewer: Viewer, state: State): State {
  if (viewer.gm) return state;
  const sees = (who: Id) => !state.find(who)?.hidden || viewer.owns(who);
  const seen = <T extends { who: Id }>(list: readonly T[]) => list.filter(({ who }) => sees(who));
  const { settings, time, combat, elsewhere } = state;
  const round = combat?.round;
  const inSight = combat && {
    ...combat,
    members: combat.members.filter(sees),
    round: round ? { ...round, entries: seen(round.entries), spent: seen(round.spent) } : null,
  };
  return {
    settings,
    time,
    combat: combat?.members.every(sees) ? combat : inSight,
    elsewhere: elsewhere?.filter(sees),
    find: (who) => state.find(who),
    everyone: () => state.everyone().filter(({ id }) => sees(id)),
    marksOn: (who) => state.marksOn(who).filter(({ owner, mark }) => mark.kind !== "aboard" || sees(owner.id)),
  };
}
