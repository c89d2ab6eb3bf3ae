import * as v from "valibot";
import { characters, text } from "../../core/intent";
import { malformed } from "../../core/refusal";
import { say } from "../../core/words";
import { scoreFigure } from "../checks";
import { EVENT_IDS, moodOf, nameOfEvent } from "../events";
import { defineAction } from "../game";
import { moraleReader } from "../morale";
import { makeMoraleCheck, planMoraleCheck } from "../morale-check";
import { isDown } from "../vitals";

const EVENT_CHOICES = EVENT_IDS.map((event) => ({
  value: event,
  label: say(`cdg.mood.${moodOf(event)}`, {
    event: event === moodOf(event) ? say("cdg.event.other") : nameOfEvent({ event }),
  }),
}));

const ROLL = { id: "roll", label: say("cdg.morale.roll"), icon: "dice" };

/** Morale: one event, one card. Everybody checks against the morale that they had before it. */
export const morale = defineAction({
  schema: v.strictObject({ who: characters, event: v.picklist(EVENT_IDS), label: v.optional(text) }),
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
    const figures = checks.map((check) => ({
      ...scoreFigure(check),
      title: say("cdg.morale.of", { who: { who: check.who } }),
    }));
    return { figures, checks, down: present.filter(isDown) };
  },
  run(play, intent, { checks, down }) {
    play.note(say(`cdg.note.${moodOf(intent.event)}`));
    for (const { id: who } of down) play.note(say("cdg.note.noMoraleCheck", { who: { who } }), { who });
    play.each(checks, (check) => {
      const { who, key } = check;
      const prompt = say("cdg.morale.of", { who: { who } });
      play.ask({ who, key, topic: "morale", prompt, options: [ROLL], fallback: ROLL.id });
      makeMoraleCheck(play, check, intent);
    });
  },
});
