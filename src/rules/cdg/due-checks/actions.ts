import * as v from "valibot";
import { impossible } from "../../engine/refusal";
import { OPEN } from "../../engine/trace";
import { isKnown } from "../../knowledge/who-is-there";
import { i18n } from "../../state/text";
import { defineAction } from "../define";
import { moraleReader } from "../morale";
import { planMoraleCheck, plannedMorale, runMoraleChecks } from "../morale/check";
import { moodOf, nameOfEvent } from "../morale/events";
import { clearPendingMarks, dueGroups, markIds, pendingMarks } from "./pending";

/** Rolls the morale checks that are due, or those whose marks are named, on one card. Any with a hidden cause wait. */
export const sendDue = defineAction({
  schema: v.strictObject({ due: v.optional(markIds) }),
  gmOnly: true,
  listsEach: true,
  icon: "flag",
  title: () => i18n("cdg.action.morale"),
  plan(play, { due }) {
    const moraleOf = moraleReader(play);
    const ready = dueGroups(play, due).filter(({ cause }) => !cause);
    const groups = ready.map((group) => ({
      ...group,
      checks: group.who.map((who) => planMoraleCheck(play, who, moraleOf(play.get(who)))),
    }));
    if (!groups.length) impossible("cdg.due.nothing");
    return { numbers: groups.flatMap(({ checks }) => checks.map(plannedMorale)), groups };
  },
  run(play, _intent, { groups }) {
    clearPendingMarks(
      play,
      groups.flatMap(({ due }) => due),
    );
    play.each(groups, ({ event, checks }) => {
      const heading = i18n("cdg.due.heading", {
        event: nameOfEvent({ event }),
        stake: i18n(`cdg.note.${moodOf(event)}`),
      });
      play.note(heading, checks.some(({ who }) => isKnown(play, play.get(who))) ? OPEN : {});
      runMoraleChecks(play, checks, { event, rollNpcs: true, oneOfSeveral: groups.length > 1 });
    });
  },
});

/** Drops proposed checks or successions without carrying them out. */
export const dismissDue = defineAction({
  schema: v.strictObject({ due: markIds }),
  gmOnly: true,
  icon: "xmark",
  title: () => i18n("cdg.due.dismissed"),
  plan(play, { due }) {
    if (!pendingMarks(play, due).length) play.needless("cdg.due.nothing");
    return { numbers: [] };
  },
  run: (play, { due }) => clearPendingMarks(play, due),
});
