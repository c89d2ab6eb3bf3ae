import * as v from "valibot";
import type { DialogField } from "../../engine/action";
import { characters, integer } from "../../engine/intent";
import type { ConditionRules, Play } from "../../engine/play";
import { malformed } from "../../engine/refusal";
import type { Character, State } from "../../state/state";
import { type DisplayText, i18n } from "../../state/text";
import { type Interval, runningMarks } from "../../state/time";
import { rationsOf } from "../campaign/rations";
import { roundOf } from "../turns/turn-order";
import { durationFields, secondsIn, TIME_UNITS } from "./duration";

/** What both games' actions for passing time share. */

const seconds = v.pipe(v.number(), v.minValue(-Number.MAX_SAFE_INTEGER), v.maxValue(Number.MAX_SAFE_INTEGER));

export const waitSchema = v.strictObject({
  /** In place of `amount` and `unit`. */
  seconds: v.optional(seconds),
  amount: v.optional(integer()),
  unit: v.optional(v.picklist(TIME_UNITS)),
  /** The GM has moved the world's clock already, from this time. It may be backwards, or in a combat. */
  from: v.optional(seconds),
  /** Those for whom the time does not pass. */
  except: v.optional(characters),
});

/** How long, and those whom the time would affect, for the GM to untick. */
export function waitFields(state: State, conditions: ConditionRules, hint: DisplayText): (DialogField | false)[] {
  const isAffected = (character: Character) =>
    runningMarks(state, character, conditions).length || rationsOf(character) !== undefined;
  const among = state
    .everyone()
    .flatMap((each) => (!state.elsewhere?.includes(each.id) && isAffected(each) ? each.id : []));
  const words = { label: i18n("wait.affected"), hint: i18n("wait.untick") };
  return [
    ...durationFields(["minutes", "rounds", "hours", "days", "weeks"], hint),
    among.length > 0 && { type: "character", name: "except", many: true, inverted: true, among, ...words },
  ];
}

/** The time of a wait, and for whom. In a combat only the rounds move the clock. */
export function planWait(play: Play, intent: v.InferOutput<typeof waitSchema>, inCombat: string): Interval {
  const { amount, unit = "minutes", from, except = [] } = intent;
  const seconds = intent.seconds ?? secondsIn(play, amount, unit);
  const left = new Set([...except.map((who) => play.get(who).id), ...((from === undefined && play.elsewhere) || [])]);
  // Played again, it passes for the same people, and not for those who have been added since.
  const lived =
    play.replayed?.changes.find((change) => change.op === "time")?.lived?.filter((who) => play.find(who)) ??
    play.everyone().flatMap(({ id }) => (left.has(id) ? [] : id));
  if (from !== undefined) return { from, seconds, lived };
  if (seconds < 0) malformed("refused.badField", { field: { text: "seconds" }, value: seconds });
  if (lived.some((who) => roundOf(play, who))) play.forbid(inCombat);
  return { from: play.time, seconds, lived };
}
