import * as v from "valibot";
import { actionsFor } from "../../engine/action";
import { integer } from "../../engine/intent";
import type { Play } from "../../engine/play";
import { OPEN } from "../../engine/trace";
import type { Character, Id, Mark, Settings } from "../../state/state";
import { i18n } from "../../state/text";
import { DAY, type Interval } from "../../state/time";
import type { Game } from "../game";
import { restedMark } from "../marks";
import { durationFields, durationText, secondsIn } from "../time/duration";
import { roundOf } from "../turns/turn-order";
import { groupField, groupSchema } from "./campaign";

const UNITS = ["days", "weeks"] as const;

const restSchema = v.strictObject({
  who: groupSchema,
  /** In place of `amount` and `unit`. */
  days: v.optional(integer()),
  amount: v.optional(integer()),
  unit: v.optional(v.picklist(UNITS)),
});

/** What differs between the two games. */
interface RestRules<P> {
  game: Game;
  /** Refuses those who are in no state to rest. */
  require(play: P, who: readonly Id[]): void;
  liveThrough(play: P, interval: Interval): void;
  recover(play: P, who: Id, days: number): void;
}

/** Rest: its time passes only for those who take it. */
export const restAction = <C extends Character, S extends Settings>(rules: RestRules<Play<C, S>>) =>
  actionsFor<C, S>()({
    schema: restSchema,
    gmOnly: true,
    listsEach: true,
    icon: "bed",
    title: () => i18n("rest.title"),
    form: () => [...durationFields(UNITS, i18n("rest.hint")), groupField(i18n("rest.who"))],
    plan(play, { who, days, amount, unit = "days" }) {
      const seconds = days === undefined ? secondsIn(play, amount, unit) : secondsIn(play, days, "days");
      const fighting = who.find((each) => roundOf(play, play.get(each).id) ?? play.elsewhere?.includes(each));
      if (fighting) play.forbid("rest.refused.inCombat", { who: { who: fighting } });
      rules.require(play, who);
      return { numbers: [], seconds };
    },
    run(play, { who: lived }, { seconds }) {
      play.note(i18n("rest.note.passed", { time: durationText(seconds) }), OPEN);
      rules.liveThrough(play, { from: play.time, seconds, lived });
      const alive = lived.filter((who) => !rules.game.isGone(play.get(who)));
      play.each(alive, (who) => rules.recover(play, who, seconds / DAY));
    },
  });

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
