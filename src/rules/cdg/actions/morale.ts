import * as v from "valibot";
import { characters, flag, text } from "../../core/intent";
import { malformed } from "../../core/refusal";
import { say } from "../../core/words";
import { answerNotice, markIds } from "../due/pending";
import { EVENT_IDS, moodOf, nameOfEvent } from "../events";
import { defineAction } from "../game";
import { moraleReader } from "../morale";
import { moraleFigure, planMoraleCheck, runMoraleChecks } from "../morale-check";
import { isDown } from "../vitals";

const EVENT_CHOICES = EVENT_IDS.map((event) => ({
  value: event,
  label: say(`cdg.mood.${moodOf(event)}`, {
    event: event === moodOf(event) ? say("cdg.event.other") : nameOfEvent({ event }),
  }),
}));

/** Morale: one event, one card. Everybody checks against the morale that they had before it. */
export const morale = defineAction({
  schema: v.strictObject({
    who: characters,
    event: v.picklist(EVENT_IDS),
    label: v.optional(text),
    rollNpcs: flag,
    /** The proposed checks that this one stands in for. */
    due: v.optional(markIds),
  }),
  gmOnly: true,
  icon: "flag",
  title: (_state, { event, label }) =>
    event ? say("cdg.action.moraleAfter", { event: nameOfEvent({ event, label }) }) : say("cdg.action.morale"),
  form: (_state, { event }) => [
    {
      type: "select",
      name: "event",
      label: say("cdg.field.event"),
      hint: say("cdg.hint.event"),
      choices: EVENT_CHOICES,
    },
    !!event && event === moodOf(event) && { type: "text", name: "label", label: say("cdg.field.label") },
    { type: "character", name: "who", many: true, label: say("cdg.field.who") },
  ],
  plan(play, { who }) {
    if (!who.length) malformed("cdg.refused.nobody");
    const present = who.map((id) => play.get(id));
    const moraleOf = moraleReader(play);
    const checks = present.flatMap((each) => (isDown(each) ? [] : planMoraleCheck(play, each.id, moraleOf(each))));
    return { figures: checks.map(moraleFigure), checks, down: present.filter(isDown) };
  },
  run(play, intent, { checks, down }) {
    play.note(say(`cdg.note.${moodOf(intent.event)}`));
    for (const { id: who } of down) play.note(say("cdg.note.noMoraleCheck", { who: { who } }), { who });
    answerNotice(play, intent.due ?? []);
    runMoraleChecks(play, checks, intent);
  },
});
