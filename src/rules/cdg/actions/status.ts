import * as v from "valibot";
import { text } from "../../engine/intent";
import { impossible } from "../../engine/refusal";
import { i18n } from "../../state/text";
import { isDead } from "../character/vitals";
import { defineAction } from "../define";
import { STATUS_IDS, STATUSES, statusFor } from "../statuses";

/** The GM puts a status on a character, or takes it off, by hand. */
export const status = defineAction({
  schema: v.strictObject({ by: text, status: v.picklist(STATUS_IDS), active: v.boolean() }),
  quiet: true,
  vehicles: ["by"],
  icon: "tag",
  title: () => i18n("cdg.action.status"),
  plan(play, { by, status: id, active }) {
    const character = play.get(by);
    if (!statusFor(character, id).playerMayToggle && !play.intent.force) play.forbid("cdg.refused.statusIsTheGms");
    if (active && id !== "dead" && isDead(character)) impossible("cdg.refused.dead", { who: { who: by } });
    return { numbers: [], differs: STATUSES[id].isActive(play, character) !== active };
  },
  run(play, { by: who, status: id, active }, { differs }) {
    if (!differs) return;
    const step = active ? "start" : "end";
    STATUSES[id][step](play, who);
    play.note(i18n(`cdg.note.status.${step}`, { who: { who }, status: i18n(`cdg.status.${id}`) }), { who });
  },
});
