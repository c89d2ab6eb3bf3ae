import * as v from "valibot";
import { text } from "../../core/intent";
import { impossible } from "../../core/refusal";
import { i18n } from "../../core/text";
import { defineAction } from "../game";
import { STATUS_IDS, SWITCHES } from "../statuses";
import { isDead } from "../vitals";

/** The GM puts a status on a character, or takes it off, by hand. */
export const status = defineAction({
  schema: v.strictObject({ by: text, status: v.picklist(STATUS_IDS), active: v.boolean() }),
  quiet: true,
  icon: "tag",
  title: () => i18n("cdg.action.status"),
  plan(play, { by, status: id, active }) {
    const character = play.get(by);
    if (!play.intent.force) play.forbid("cdg.refused.statusIsTheGms");
    if (active && id !== "dead" && isDead(character)) impossible("cdg.refused.dead", { who: { who: by } });
    return { numbers: [], needed: SWITCHES[id].holds(play, character) !== active };
  },
  run(play, { by: who, status: id, active }, { needed }) {
    if (!needed) return;
    const step = active ? "start" : "end";
    SWITCHES[id][step](play, who);
    play.note(i18n(`cdg.note.status.${step}`, { who: { who }, status: i18n(`cdg.status.${id}`) }), { who });
  },
});
