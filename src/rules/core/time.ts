import * as v from "valibot";
import type { Play } from "./play";
import { malformed } from "./refusal";

export const MINUTE = 60;
export const HOUR = 60 * MINUTE;

const seconds = v.pipe(v.number(), v.minValue(-Number.MAX_SAFE_INTEGER), v.maxValue(Number.MAX_SAFE_INTEGER));

/** With `from`, the GM has moved the world's clock already, which may be backwards or in a combat. */
export const waiting = v.strictObject({ seconds, from: v.optional(seconds) });

/** When a wait begins. In a combat only the rounds move the clock. */
export function startOfWait(play: Play, { seconds, from }: v.InferOutput<typeof waiting>, inCombat: string): number {
  if (from !== undefined) return from;
  if (seconds < 0) malformed("refused.badField", { field: { text: "seconds" }, value: seconds });
  if (play.combat?.round) play.forbid(inCombat);
  return play.time;
}
