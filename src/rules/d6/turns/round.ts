import * as v from "valibot";
import { burnFuses } from "../../shared/explosives/charges";
import { characters, integer } from "../../engine/intent";
import { impossible } from "../../engine/refusal";
import { combatOf, membersOf, openRound, requireRound } from "../../shared/turns/rounds";
import { i18n } from "../../state/text";
import { rollForTheDying } from "../wounds/dying";
import { canAct, countsTime } from "../wounds/wounds";
import { defineAction } from "../define";
import { repeatGripDamage } from "../grappling";
import { enterSurprised, mayRoll, rollInitiative } from "./initiative";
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
