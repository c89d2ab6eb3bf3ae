import { marksOf } from "../core/state";
import type { D6Character } from "./character";
import type { D6State } from "./game";

/** When something that lasts "for N rounds" ends: after the rest of this round and the next N. */
export const afterRounds = ({ time, settings }: D6State, rounds: number) => time + (rounds + 1) * settings.roundSeconds;

export const isLive = ({ time }: D6State, { until = Infinity }: { until?: number }) => time < until;

type Timed = "scratch" | "stunned" | "unconscious" | "help" | "treated";

/** Timed marks run out by the clock alone, with no write. */
export const liveMarks = <K extends Timed>(state: D6State, character: D6Character, kind: K) =>
  marksOf(character, kind).filter((mark) => isLive(state, mark));
