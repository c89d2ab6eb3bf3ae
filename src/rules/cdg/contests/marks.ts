import type { Id, Mark } from "../../core/state";

export const DISTANCES = ["contact", "short", "medium", "long", "escaped"] as const;
export type Distance = (typeof DISTANCES)[number];

/** Kept on the pursuer, and replaced each round, so that a round rests on the one before it. */
export interface ChaseMark extends Mark {
  kind: "chase";
  at: Id;
  distance: Distance;
  /** Where it began, and where each earlier round left it. */
  before: readonly Distance[];
  /** What each of the two drives with. */
  skill: string;
  against: string;
  over: boolean;
}

export type ContestMark = ChaseMark;
