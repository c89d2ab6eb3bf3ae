import type { Answer, Keyed } from "../core/answers";
import type { Refusal } from "../core/refusal";
import type { Character, Id, Round, Settings, State } from "../core/state";
import type { Line } from "../core/trace";

/** What changes around the rules: who is in the combat, and the world's clock. */
export interface Scene {
  members?: readonly Id[];
  time?: number;
}

export interface Fight extends Scene {
  ruleset: string;
  /** Every setting, defaults included. */
  settings: Settings;
  characters: readonly Character[];
  /** The round under way, for a fight that is taken up in the middle. */
  round?: Round;
}

export interface Cue {
  /** The id that the exchange must have. */
  exchange?: string;
  /** What has changed since the step before. */
  scene?: Scene;
}

export type Played = { id: string } & (
  | { refusal: Refusal }
  | {
      trace: readonly Line[];
      /** The answers that were read. */
      used: readonly Answer[];
      /** The rolls that it still waits for. With any, nothing has been applied. */
      missing: readonly Keyed[];
    }
);

/** Where a replay is played: in memory, or through the referee and real documents. Characters' ids are their names. */
export interface Table {
  /** Starts afresh, by default with the whole cast in a combat that has no round yet. */
  setUp(fight: Fight): Promise<void>;
  /** A question that `answers` leaves open takes its fallback. */
  play(intent: unknown, answers: readonly Answer[], cue: Cue): Promise<Played>;
  /** False if that exchange was refused or undone, or if a later one rests on it. */
  undo(id: string): Promise<boolean>;
  state(): Promise<State>;
}
