import type { Answer, Keyed, Question } from "../../../rules/core/answers";
import { ROLL } from "../../../rules/core/group-roll";
import type { Intent } from "../../../rules/core/intent";
import type { Refusal } from "../../../rules/core/refusal";
import type { Character, Id, Round, Settings, State } from "../../../rules/core/state";
import type { Line } from "../../../rules/core/trace";

/** What changes around the rules: who is in the combat, and the world's clock. */
export interface WorldChange {
  members?: readonly Id[];
  /** Time passes for everybody until then, though nobody bleeds or rolls for it. */
  time?: number;
  /** The world's clock reads this, and no time has passed for anybody. */
  clock?: number;
}

export interface FightSetup extends Omit<WorldChange, "clock"> {
  ruleset: string;
  /** Every setting, defaults included. */
  settings: Settings;
  characters: readonly Character[];
  /** The round under way, for a fight that is taken up in the middle. */
  round?: Round;
}

export interface PlayOptions {
  /** The id that the exchange must have. */
  exchange?: string;
  /** What has changed since the step before. */
  scene?: WorldChange;
  /** The card is left open at questions to anybody but its own character or, with `all`, at any. */
  open?: boolean | "all";
}

/** Whether a step leaves a question for a later one. Whoever is only asked to roll does so if the step has their dice. */
export function staysOpen(
  question: Question,
  { by }: Intent,
  answers: readonly Answer[],
  open: PlayOptions["open"],
): boolean {
  if (open !== true) return !!open;
  const rolls =
    question.fallback === ROLL.id && answers.some(({ type, who }) => type === "roll" && who === question.who);
  return question.who !== by && !rolls;
}

export type PlayResult = { id: string } & (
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
export interface ReplayHost {
  /** Starts afresh, by default with the whole cast in a combat that has no round yet. */
  setUp(fight: FightSetup): Promise<void>;
  /** A question that `answers` leaves open takes its fallback, unless the cue says otherwise. */
  play(intent: unknown, answers: readonly Answer[], cue: PlayOptions): Promise<PlayResult>;
  /** Takes an open exchange further, or corrects any with an override. Undefined if there is nothing to answer. */
  answer(id: string, answers: readonly Answer[], cue: PlayOptions): Promise<PlayResult | undefined>;
  /** False if that exchange was refused or undone, or if a later one rests on it. */
  undo(id: string): Promise<boolean>;
  state(): Promise<State>;
}
