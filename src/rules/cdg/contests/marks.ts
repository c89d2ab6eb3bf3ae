import * as v from "valibot";
import { defineMark } from "../../core/state";

/** The distances of a chase, nearest first. */
export const DISTANCES = ["contact", "short", "medium", "long", "escaped"] as const;
export type Distance = (typeof DISTANCES)[number];

/** A chase, kept on the pursuer. Each round replaces the mark, and so depends on the round before it. */
export const chaseMark = defineMark("chase", {
  /** The quarry. */
  at: v.string(),
  distance: v.picklist(DISTANCES),
  /** The starting distance, and the distance after each earlier round. */
  before: v.array(v.picklist(DISTANCES)),
  /** The pursuer's skill. */
  skill: v.string(),
  /** The quarry's skill. */
  against: v.string(),
  over: v.boolean(),
});
export type ChaseMark = v.InferOutput<typeof chaseMark>;
