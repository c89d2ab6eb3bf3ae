import * as v from "valibot";
import { characters, flag, text } from "../../engine/intent";
import { malformed } from "../../engine/refusal";
import { OPEN } from "../../engine/trace";
import { i18n, secretOf } from "../../state/text";
import { hasNoMorale } from "../character/vitals";
import { defineAction } from "../define";
import { clearPendingMarks, dueGroups, markIds } from "../due-checks/pending";
import { moraleReader } from ".";
import { planMoraleCheck, plannedMorale, runMoraleChecks } from "./check";
import { EVENT_IDS, moodOf, nameOfEvent } from "./events";

const EVENT_CHOICES = EVENT_IDS.map((event) => ({
  value: event,
  label: i18n(`cdg.mood.${moodOf(event)}`, {
    event: event === moodOf(event) ? i18n("cdg.event.other") : nameOfEvent({ event }),
  }),
}));

/** Morale: one event, one card. Everybody checks against the morale that they had before it. */
export const morale = defineAction({
  schema: v.strictObject({
    who: characters,
    event: v.picklist(EVENT_IDS),
    label: v.optional(text),
    rollNpcs: flag,
    /** The ids of the `due` marks that this check clears. */
    due: v.optional(markIds),
  }),
  gmOnly: true,
  listsEach: true,
  icon: "flag",
  title: (_state, { event, label }) =>
    event ? i18n("cdg.action.moraleAfter", { event: nameOfEvent({ event, label }) }) : i18n("cdg.action.morale"),
  form: (_state, { event }) => [
    {
      type: "select",
      name: "event",
      label: i18n("cdg.field.event"),
      hint: i18n("cdg.hint.event"),
      choices: EVENT_CHOICES,
    },
    !!event && event === moodOf(event) && { type: "text", name: "label", label: i18n("cdg.field.label") },
    { type: "character", name: "who", many: true, label: i18n("cdg.field.who") },
  ],
  plan(play, { who }) {
    if (!who.length) malformed("cdg.refused.nobody");
    const present = who.map((id) => play.get(id));
    const moraleOf = moraleReader(play);
    const checks = present.flatMap((each) => (hasNoMorale(each) ? [] : planMoraleCheck(play, each.id, moraleOf(each))));
    return { numbers: checks.map(plannedMorale), checks, down: present.filter(hasNoMorale) };
  },
  run(play, intent, { checks, down }) {
    const cause = intent.due && dueGroups(play, intent.due).find((group) => group.cause)?.cause;
    clearPendingMarks(play, intent.due ?? []);
    play.secretly(cause ? secretOf("presence", cause) : undefined, () => {
      play.note(i18n(`cdg.note.${moodOf(intent.event)}`), OPEN);
      for (const { id: who } of down) play.note(i18n("cdg.note.noMoraleCheck", { who: { who } }), { who });
      runMoraleChecks(play, checks, intent);
    });
  },
});
