import * as v from "valibot";
import type { Field } from "./action";
import { characters } from "./intent";
import { roundOf } from "./order";
import type { Play } from "./play";
import { malformed } from "./refusal";
import type { Character, State } from "./state";
import { runningMarks, type CountsTime, type Interval } from "./time";
import { say } from "./words";

/** What both games' actions for passing time share. */

const seconds = v.pipe(v.number(), v.minValue(-Number.MAX_SAFE_INTEGER), v.maxValue(Number.MAX_SAFE_INTEGER));

export const waiting = v.strictObject({
  seconds,
  /** The GM has moved the world's clock already, from this time. It may be backwards, or in a combat. */
  from: v.optional(seconds),
  /** Those for whom the time does not pass. */
  except: v.optional(characters),
});

/** Lists those whom the time would affect, for the GM to untick. */
export function affectedField<C extends Character>(state: State<C>, countsTime: CountsTime<C>): Field | false {
  const among = state
    .everyone()
    .filter(
      (character) => !state.elsewhere?.includes(character.id) && runningMarks(state, character, countsTime).length,
    )
    .map(({ id }) => id);
  const words = { label: say("wait.affected"), hint: say("wait.untick") };
  return among.length > 0 && { type: "character", name: "except", many: true, inverted: true, among, ...words };
}

/** The time of a wait, and for whom. In a combat only the rounds move the clock. */
export function planWait(play: Play, intent: v.InferOutput<typeof waiting>, inCombat: string): Interval {
  const { seconds, from, except = [] } = intent;
  const left = new Set([...except.map((who) => play.get(who).id), ...((from === undefined && play.elsewhere) || [])]);
  const lived = play.everyone().flatMap(({ id }) => (left.has(id) ? [] : id));
  if (from !== undefined) return { from, seconds, lived };
  if (seconds < 0) malformed("refused.badField", { field: { text: "seconds" }, value: seconds });
  if (lived.some((who) => roundOf(play, who))) play.forbid(inCombat);
  return { from: play.time, seconds, lived };
}
