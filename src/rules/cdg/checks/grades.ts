import type { CdgSettings } from "../settings";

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
