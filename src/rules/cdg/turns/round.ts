import * as v from "valibot";
import { burnFuses } from "../../shared/explosives/charges";
import { characters, integer } from "../../engine/intent";
import { impossible } from "../../engine/refusal";
import { combatOf, membersOf, openRound, requireRound } from "../../shared/turns/rounds";
import { i18n } from "../../state/text";
import { isDown } from "../character/vitals";
import { placeInOrder } from "../contests";
import { defineAction } from "../define";
import { hasEffect, liveEffects, renewEffect } from "../morale/effects";
import { EFFECTS } from "../morale/marks";
import { bleedAtRoundStart, countsTime } from "../wounds/bleeding";

/** Combat: the turn order is set anew each round, and in the first those who attack by surprise go ahead of the rest. */
export const round = defineAction({
  schema: v.strictObject({ after: v.optional(integer(0)), first: v.optional(characters) }),
  gmOnly: true,
  quiet: true,
  listsEach: true,
  icon: "rotate",
  title: (_state, { after }) =>
    after === undefined ? i18n("cdg.action.round") : i18n("cdg.action.roundNumber", { round: after + 1 }),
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
    requireRound(play, after);
    const { members, round: present } = combatOf(play);
    const absent = first.find((who) => !members.includes(play.get(who).id));
    if (absent) impossible("cdg.refused.notInCombat", { who: { who: absent } });
    if (present && first.length) play.forbid("cdg.refused.lateSurprise");
    return { numbers: [], firstRound: !present };
  },
  run(play, { first = [] }, { firstRound }) {
    const time = play.time;
    const setEntries = openRound(play, play.settings.roundSeconds, countsTime);
    bleedAtRoundStart(play, firstRound);
    const members = membersOf(play);
    setEntries(play.each(members, (member) => placeInOrder(play, member, first.includes(member.id))));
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
