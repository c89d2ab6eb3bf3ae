import * as v from "valibot";
import { text } from "../../core/intent";
import { impossible } from "../../core/refusal";
import { i18n } from "../../core/text";
import { moodOf, nameOfEvent } from "../events";
import { defineAction } from "../game";
import { moraleReader } from "../morale";
import { moraleFigure, planMoraleCheck, runMoraleChecks } from "../morale-check";
import { isDead } from "../vitals";
import { die } from "../wounds/harm";
import { answerNotice, awaiting, dueGroups, markIds } from "./pending";

/** Every check that is due, or only those named, on one card. */
export const sendDue = defineAction({
  schema: v.strictObject({ due: v.optional(markIds) }),
  gmOnly: true,
  icon: "flag",
  title: () => i18n("cdg.action.morale"),
  plan(play, { due }) {
    const moraleOf = moraleReader(play);
    const groups = dueGroups(play, due).map((group) => ({
      ...group,
      checks: group.who.map((who) => planMoraleCheck(play, who, moraleOf(play.get(who)))),
    }));
    if (!groups.length) impossible("cdg.due.nothing");
    return { numbers: groups.flatMap(({ checks }) => checks.map(moraleFigure)), groups };
  },
  run(play, _intent, { groups }) {
    answerNotice(
      play,
      groups.flatMap(({ due }) => due),
    );
    play.each(groups, ({ event, checks }) => {
      const heading = i18n("cdg.due.heading", {
        event: nameOfEvent({ event }),
        stake: i18n(`cdg.note.${moodOf(event)}`),
      });
      play.note(heading, checks.every(({ who }) => play.get(who).hidden) ? { gmOnly: true } : {});
      runMoraleChecks(play, checks, { event, rollNpcs: true, oneOfSeveral: groups.length > 1 });
    });
  },
});

export const dismissDue = defineAction({
  schema: v.strictObject({ due: markIds }),
  gmOnly: true,
  icon: "xmark",
  title: () => i18n("cdg.due.dismissed"),
  plan: (play, { due }) => (awaiting(play, due).length ? { numbers: [] } : impossible("cdg.due.nothing")),
  run: (play, { due }) => answerNotice(play, due, { dismissed: true }),
});

/** Somebody's PdV were set to nothing outside the rules. */
export const death = defineAction({
  schema: v.strictObject({ by: text }),
  icon: "skull",
  title: () => i18n("cdg.status.dead"),
  plan: (play, { by: who }) =>
    isDead(play.get(who)) ? { numbers: [] } : impossible("cdg.due.stillAlive", { who: { who } }),
  run: (play, { by }) => die(play, by),
});
