import * as v from "valibot";
import { burnFuses } from "../../core/battlefield/charges";
import { characters, integer } from "../../core/intent";
import { impossible } from "../../core/refusal";
import { combatOf, membersOf, openRound, requireRound } from "../../core/rounds";
import { i18n } from "../../core/text";
import { rollForTheDying } from "../conditions/dying";
import { canAct, countsTime } from "../conditions/wounds";
import { defineAction } from "../game";
import { repeatGripDamage } from "../grappling";
import { enterSurprised, mayRoll, rollInitiative } from "../initiative";
import { boostIntent } from "./boost";

/** Initiative: time moves on, holds do their damage, and everyone who can act rolls at once. */
export const round = defineAction({
  schema: v.strictObject({ after: v.optional(integer(0)), surprised: v.optional(characters) }),
  gmOnly: true,
  listsEach: true,
  icon: "hourglass-start",
  title: (state, { after = state.combat?.round?.number ?? 0 }) => i18n("d6.action.round", { number: after + 1 }),
  form: ({ combat }) => [
    {
      type: "character",
      name: "surprised",
      label: i18n("d6.field.surprised"),
      hint: i18n("d6.hint.surprised"),
      many: true,
      optional: true,
      among: combat?.members ?? [],
    },
  ],
  plan(play, { after, surprised = [] }) {
    const members = new Set(combatOf(play).members);
    requireRound(play, after);
    const outsider = surprised.map((id) => play.get(id)).find(({ id }) => !members.has(id));
    if (outsider) impossible("d6.refused.notInCombat", { who: { who: outsider.id } });
    return { numbers: [] };
  },
  run(play, intent) {
    const setEntries = openRound(play, play.settings.roundSeconds, countsTime);
    rollForTheDying(play);
    repeatGripDamage(play);
    const surprised = new Set(intent.surprised);
    const able = membersOf(play).filter(
      (each) => canAct(play, each) && (surprised.has(each.id) || mayRoll(play, each)),
    );
    setEntries(play.each(able, (member) => (surprised.has(member.id) ? enterSurprised : rollInitiative)(play, member)));
    for (const { id: who, pc } of able) {
      const boost = pc && boostIntent(play, play.get(who));
      if (boost)
        play.trace.push({ type: "offer", who, label: i18n("d6.offer.boost", { who: { who } }), intent: boost });
    }
    burnFuses(play);
  },
});
