import { canMeet } from "../../knowledge/who-is-there";
import { inTreeOrder } from "../../shared/morale-board";
import { type Id, marksOf, type State } from "../../state/state";
import type { CdgCharacter } from "../character";
import { isDead, isKo } from "../character/vitals";

/** The best candidate: by rank, then the conscious, then `officer`'s direct subordinates, then by Command. */
const firstInLine = (candidates: readonly CdgCharacter[], officer?: Id) =>
  candidates.toSorted(
    (a, b) =>
      b.rank - a.rank ||
      Number(isKo(a)) - Number(isKo(b)) ||
      Number(b.superior === officer) - Number(a.superior === officer) ||
      b.command - a.command ||
      a.name.localeCompare(b.name, "es"),
  )[0];

/**
 * Succession: maps each officer, deleted ones too, to the highest rank left alive under them, however far down. Each
 * branch passes its best candidate up, so no part of the chain is searched twice.
 */
export function successorsIn(state: State<CdgCharacter>): Map<Id, Id> {
  const links = state.everyone().map((character) => ({ who: character.id, superior: character.superior, character }));
  const candidates = new Map<Id | undefined, CdgCharacter[]>();
  for (const { who, superior } of links) candidates.set(who, []).set(superior, []);
  const successors = new Map<Id, Id>();
  for (const { node } of inTreeOrder(links).reverse()) {
    const [own = [], above] = [candidates.get(node.who), candidates.get(node.superior)];
    const there = own.filter((each) => canMeet(state, node.character, each));
    const [successor, best] = [firstInLine(there, node.who), firstInLine(own)];
    if (successor) successors.set(node.who, successor.id);
    if (best) above?.push(best);
    if (!isDead(node.character)) above?.push(node.character);
  }
  for (const [of, own] of candidates) {
    const successor = of && !state.find(of) && firstInLine(own, of);
    if (successor) successors.set(of, successor.id);
  }
  return successors;
}

/** The mark that says that this character's superior has been deleted, if they have it. */
export const leaderlessMarkOf = (character: CdgCharacter) =>
  marksOf(character, "leaderless").findLast(({ of }) => of === character.superior);
