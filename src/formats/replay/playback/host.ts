import type { Answer, Keyed, Question } from "../../../rules/engine/answers";
import type { Change } from "../../../rules/engine/changes";
import type { Intent } from "../../../rules/engine/intent";
import type { Refusal } from "../../../rules/engine/refusal";
import type { Line } from "../../../rules/engine/trace";
import type { Wall } from "../../../rules/map/walls";
import { ROLL_OPTION } from "../../../rules/shared/group-roll";
import type { Character, Id, Round, Settings, State } from "../../../rules/state/state";

/** A step's `scene`: changes that no card makes, to who is in the combat and to the world's clock. */
export interface WorldChange {
  members?: readonly Id[];
  /** Time passes for everybody until then, though nobody bleeds or rolls for it. */
  time?: number;
  /** Sets the world's clock, without time passing for anybody. */
  clock?: number;
}

/** The world as a case starts. */
export interface FightSetup extends Omit<WorldChange, "clock"> {
  ruleset: string;
  /** Every setting, defaults included. */
  settings: Settings;
  characters: readonly Character[];
  /** The round under way, for a case that starts in the middle of a fight. */
  round?: Round;
  light?: string;
  walls?: readonly (Wall & { open?: boolean })[];
}

/** How one step is played, from its fields of the same names. */
export interface PlayOptions {
  /** The id that the exchange must have. */
  exchange?: string;
  /** What has changed since the step before. */
  scene?: WorldChange;
  /** The card is left open at questions to anybody but its own character or, with `all`, at any. */
  open?: boolean | "all";
  /** An undo or a correction goes ahead though it makes later cards void. */
  withLater?: boolean;
  /** Other cards keep the questions that this step would withdraw. */
  keepsQuestions?: boolean;
  /** The step is played, and nothing is kept of it. */
  trial?: boolean;
}

/** Whether a question is left for a later step. A request to roll is not, if this step has that character's dice. */
export function staysOpen(
  question: Question,
  { by }: Intent,
  answers: readonly Answer[],
  open: PlayOptions["open"],
): boolean {
  if (open !== true) return !!open;
  const rolls =
    question.fallback === ROLL_OPTION.id && answers.some(({ type, who }) => type === "roll" && who === question.who);
  return question.who !== by && !rolls;
}

/** The id of a step's exchange, and its refusal or its trace. */
export type PlayResult = { id: string } & (
  | { refusal: Refusal }
  | {
      trace: readonly Line[];
      changes: readonly Change[];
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
  /** A question that `answers` leaves open takes its fallback, unless `options.open` keeps it open. */
  play(intent: unknown, answers: readonly Answer[], options: PlayOptions): Promise<PlayResult>;
  /** Takes an open exchange further, or corrects any with an override. Undefined if there is nothing to answer. */
  answer(id: string, answers: readonly Answer[], options: PlayOptions): Promise<PlayResult | undefined>;
  /** `answers` has the dice that later exchanges then need. Undefined if that one was refused, or is undone or void. */
  undo(id: string, answers: readonly Answer[], options: PlayOptions): Promise<PlayResult | undefined>;
  state(): Promise<State>;
}
