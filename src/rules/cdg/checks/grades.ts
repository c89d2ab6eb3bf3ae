import { type Dice, plainDice } from "../../dice/dice";
import type { Terms } from "../../dice/sum";
import type { RollNeed } from "../../engine/answers";
import type { RollLine } from "../../engine/trace";
import type { CdgPlay } from "../define";
import { type CdgSettings, term } from "../settings";

const SUCCESSES = ["critical", "success", "lowSuccess"] as const;
/** How well or badly a check went. */
export type Grade = (typeof SUCCESSES)[number] | "lowFailure" | "failure" | "fumble";

export const succeeds = (grade: Grade) => SUCCESSES.some((success) => success === grade);

/** The numbers from which a check is graded. */
export interface CheckRoll {
  die: number;
  /** The die with its modifiers. */
  result: number;
  score: number;
}

/** Grades: a tenth of the score is the width of the criticals and of both low grades, and it narrows the fumbles. */
export function gradeOf(settings: CdgSettings, { die, result, score }: CheckRoll): Grade {
  const band = Math.floor(score / settings.bandDivisor);
  const extreme = settings.extremes === "natural" ? die : result;
  if (result <= score) {
    if (extreme <= band) return "critical";
    return result >= score - band ? "lowSuccess" : "success";
  }
  if (extreme > settings.fumbleAbove + band) return "fumble";
  return result <= score + band ? "lowFailure" : "failure";
}

type Roll = Pick<RollNeed, "who" | "key" | "title"> & Partial<Pick<RollLine, "by" | "tags">>;

/** Rolls dice and puts the roll on the card. `result` includes `extraTerms`, and the GM's override if there is one. */
export function rollDice(
  play: CdgPlay,
  { who, key, title, by, tags }: Roll,
  dice: Dice,
  extraTerms?: (rolled: number) => Terms,
) {
  const { rolled: die, line } = play.roll({ who, key, title, by, dice });
  const total = play.total({ who, key }, [term(play.settings, "die", die), ...(extraTerms?.(die) ?? [])]);
  play.trace.push({ ...line, total, ...(tags?.length && { tags }) });
  return { die, result: total.value };
}

export const rollDie = (play: CdgPlay, roll: Roll, sides: number, modifiers: Terms = []) =>
  rollDice(play, roll, plainDice(1, sides), () => modifiers);
