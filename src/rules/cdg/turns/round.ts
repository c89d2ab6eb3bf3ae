import * as v from "valibot";
import { characters, integer } from "../../engine/intent";
import { burnFuses } from "../../shared/explosives/charges";
import { planRound, ROUND } from "../../shared/turns/actions";
import { combatOf, membersOf, openRound } from "../../shared/turns/rounds";
import { i18n } from "../../state/text";
import { isDown } from "../character/vitals";
import { defineAction } from "../define";
import { EFFECTS, hasEffect, liveEffects, renewEffect } from "../morale/effects";
import { bleedAtRoundStart } from "../wounds/bleeding";
import { entryFor } from "./initiative";

/** Combat: the turn order is set anew each round, and in the first those who attack by surprise go ahead of the rest. */
export const round = defineAction({
  schema: v.strictObject({ after: v.optional(integer(0)), first: v.optional(characters) }),
  ...ROUND,
  form: ({ combat }) => [
    !!combat &&
      !combat.round && {
        type: "character",
        name: "first",
        label: i18n("cdg.field.first"),
        many: true,
        optional: true,
        among: combat.members,
      },
  ],
  plan(play, { after, first = [] }) {
    planRound(play, after, first);
    const present = combatOf(play).round;
    if (present && first.length) play.forbid("cdg.refused.lateSurprise");
    return { numbers: [], firstRound: !present };
  },
  run(play, { first = [] }, { firstRound }) {
    const time = play.time;
    const setEntries = openRound(play, play.settings.roundSeconds);
    bleedAtRoundStart(play, firstRound);
    const members = membersOf(play);
    setEntries(play.each(members, (member) => entryFor(play, member, first.includes(member.id))));
    for (const who of first) play.note(i18n("cdg.note.surprise", { who: { who } }), { who });
    for (const member of members) {
      const who = member.id;
      for (const mark of firstRound ? liveEffects(play, member) : []) renewEffect(play, who, mark);
      for (const effect of isDown(member) ? [] : EFFECTS) {
        if (!hasEffect({ time }, play.before(who) ?? member, effect) || hasEffect(play, member, effect)) continue;
        play.note(i18n(`cdg.note.ended.${effect}`, { who: { who } }), { who });
      }
    }
    burnFuses(play);
  },
});
