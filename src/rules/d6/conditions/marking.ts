import { markOf, marksOf, type Id } from "../../state/state";
import { isLive, timedFor } from "../../shared/time/time";
import type { D6Character } from "../character";
import type { D6Play, D6State } from "../define";
import type { D6Mark } from "../marks";

/** The fields of a mark that lasts "for N rounds": the rest of this round and the next N. */
export const forRounds = (state: D6State, rounds: number) =>
  timedFor(state, (rounds + 1) * state.settings.roundSeconds);

type Timed = "scratch" | "stunned" | "unconscious" | "help" | "treated" | "vehicleDamage";

/** A character's marks of a kind that have not run out. Those that have are stored until the next one is made. */
export const liveMarks = <K extends Timed>(state: D6State, character: D6Character, kind: K) =>
  marksOf(character, kind).filter((mark) => isLive(state, mark));

/** Removes all of a character's marks of a kind. */
export function clearMarks(play: D6Play, who: Id, kind: D6Mark["kind"]): void {
  play.unmarkAll(who, (mark) => mark.kind === kind);
}

/** Sets or clears a mark that has no fields. */
export function switchMark(play: D6Play, who: Id, kind: "helpless" | "unaware" | "armed", active: boolean): void {
  if (!active) clearMarks(play, who, kind);
  else if (!markOf(play.get(who), kind)) play.mark(who, { kind });
}
