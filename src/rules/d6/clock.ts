import { marksOf } from "../core/state";
import { isLive, timedFor } from "../core/time";
import type { D6Character } from "./character";
import type { D6State } from "./game";

/** The fields of a mark that lasts "for N rounds": the rest of this round and the next N. */
export const forRounds = (state: D6State, rounds: number) =>
  timedFor(state, (rounds + 1) * state.settings.roundSeconds);

type Timed = "scratch" | "stunned" | "unconscious" | "help" | "treated";

/** A mark that has run out stays in the list until the next of its kind is made. */
export const liveMarks = <K extends Timed>(state: D6State, character: D6Character, kind: K) =>
  marksOf(character, kind).filter((mark) => isLive(state, mark));
