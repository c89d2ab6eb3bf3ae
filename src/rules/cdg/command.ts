import type { Id, State } from "../core/state";
import type { CdgCharacter } from "./character";

type Link = Pick<CdgCharacter, "id" | "superior">;

/** Those above a character, nearest first. It ends at a missing superior, or where damaged data loops. */
export function* superiorsOf(state: State<CdgCharacter>, character: Link): Generator<CdgCharacter> {
  const seen = new Set([character.id]);
  const above = ({ superior }: Link) => (superior && !seen.has(superior) ? state.find(superior) : undefined);
  for (let link = above(character); link; link = above(link)) {
    seen.add(link.id);
    yield link;
  }
}

/** Morale: nobody can be their own superior, however indirectly. */
export const wouldRing = (state: State<CdgCharacter>, who: Id, superior: Id): boolean =>
  superior === who || [...superiorsOf(state, { id: who, superior })].some((link) => link.superior === who);
