import * as v from "valibot";
import { integer } from "../../engine/intent";
import type { Play } from "../../engine/play";
import type { Character, Id, Mark } from "../../state/state";
import { i18n } from "../../state/text";
import { DAY } from "../../state/time";
import { restedMark } from "../marks";
import { durationFields, secondsIn } from "../time/duration";
import { roundOf } from "../turns/turn-order";
import { groupField, groupSchema } from "./campaign";

const UNITS = ["days", "weeks"] as const;

export const restSchema = v.strictObject({
  who: groupSchema,
  /** In place of `amount` and `unit`. */
  days: v.optional(integer()),
  amount: v.optional(integer()),
  unit: v.optional(v.picklist(UNITS)),
});

export const REST = {
  schema: restSchema,
  gmOnly: true,
  listsEach: true,
  icon: "bed",
  title: () => i18n("rest.title"),
  form: () => [...durationFields(UNITS, i18n("rest.hint")), groupField(i18n("rest.who"))],
};

/** The time of a rest, which passes only for those who take it. */
export function planRest(play: Play, { who, days, amount, unit = "days" }: v.InferOutput<typeof restSchema>) {
  const seconds = days === undefined ? secondsIn(play, amount, unit) : secondsIn(play, days, "days");
  const fighting = who.find((each) => roundOf(play, play.get(each).id) ?? play.elsewhere?.includes(each));
  if (fighting) play.forbid("rest.refused.inCombat", { who: { who: fighting } });
  return { numbers: [], days: seconds / DAY, interval: { from: play.time, seconds, lived: who } };
}

/** The days of rest that a character has had since a mark was made. */
export const daysRestedSince = ({ marks }: Character, mark: Mark) =>
  marks
    .slice(marks.findIndex(({ id }) => id === mark.id))
    .reduce((total, each) => total + (v.is(restedMark, each) ? each.days : 0), 0);

/** Removes the days of rest that no longer count for any wound. */
export function forgetRest(play: Play, who: Id, oldestWound: Mark | undefined): void {
  const { marks } = play.get(who);
  const before = oldestWound
    ? marks.slice(
        0,
        marks.findIndex(({ id }) => id === oldestWound.id),
      )
    : marks;
  for (const { id, kind } of before) if (kind === "rested") play.unmark(who, id);
}
