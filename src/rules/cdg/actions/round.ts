import * as v from "valibot";
import { characters, integer } from "../../core/intent";
import { impossible } from "../../core/refusal";
import { combatOf, membersOf, openRound, requireRound } from "../../core/rounds";
import { i18n } from "../../core/text";
import { placeInOrder } from "../contests";
import { isUnder, liveEffects, renewEffect } from "../effects";
import { defineAction } from "../game";
import { EFFECTS } from "../morale-marks";
import { isDown } from "../vitals";
import { bleedAtRoundStart, countsTime } from "../wounds/bleeding";

/** Combat: the order is set anew each round, and in the first those who attack by surprise go ahead of the rest. */
export const round = defineAction({
  schema: v.strictObject({ after: v.optional(integer(0)), first: v.optional(characters) }),
  gmOnly: true,
  quiet: true,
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
    const stranger = first.find((who) => !members.includes(play.get(who).id));
    if (stranger) impossible("cdg.refused.notInCombat", { who: { who: stranger } });
    if (present && first.length) play.forbid("cdg.refused.lateSurprise");
    return { numbers: [], opening: !present };
  },
  run(play, { first = [] }, { opening }) {
    const time = play.time;
    const seat = openRound(play, play.settings.roundSeconds, countsTime);
    bleedAtRoundStart(play, opening);
    const members = membersOf(play);
    seat(play.each(members, (member) => placeInOrder(play, member, first.includes(member.id))));
    for (const who of first) play.note(i18n("cdg.note.surprise", { who: { who } }), { who });
    for (const member of members) {
      const who = member.id;
      for (const mark of opening ? liveEffects(play, member) : []) renewEffect(play, who, mark);
      for (const effect of isDown(member) ? [] : EFFECTS) {
        if (!isUnder({ time }, play.before(who) ?? member, effect) || isUnder(play, member, effect)) continue;
        play.note(i18n(`cdg.note.ended.${effect}`, { who: { who } }), { who });
      }
    }
  },
});
