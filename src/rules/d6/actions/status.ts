import * as v from "valibot";
import { text } from "../../engine/intent";
import { i18n } from "../../state/text";
import { defineAction } from "../define";
import { statusFor } from "../statuses";

/** Somebody toggled a token's icon. The GM's toggles come with `force`, but the card doesn't report a broken rule. */
export const status = defineAction({
  schema: v.strictObject({ by: text, status: text, active: v.boolean() }),
  quiet: true,
  vehicles: ["by"],
  icon: "tag",
  title: () => i18n("d6.action.status"),
  plan(play, intent) {
    const rule = statusFor(play.get(intent.by), intent.status);
    const name = i18n(`d6.status.${rule.id}`);
    if (!rule.playerMayToggle && !play.intent.force) play.forbid("d6.refused.gmStatus", { status: name });
    return { numbers: [], rule, name };
  },
  run(play, { by: who, active }, { rule, name }) {
    const character = play.get(who);
    if (rule.isActive(play, character) === active) return;
    rule.toggle(play, character, active);
    if (play.trace.length) return;
    const source = rule.playerMayToggle ? {} : { source: { rule: "gm", origin: "gm" } as const };
    play.note(i18n(active ? "d6.note.statusOn" : "d6.note.statusOff", { who: { who }, status: name }), {
      who,
      ...source,
    });
  },
});
