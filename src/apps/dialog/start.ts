import { activeRuleset } from "../../models/settings";
import { warn } from "../../platform/notices";
import { forNextSlot, prepared, sendIntent, stateAhead } from "../../referee/send";
import type { Intent } from "../../rules/core/intent";
import { plan } from "../../rules/core/resolve";
import { ActionDialog } from "./action-dialog";
import { fieldsOf, prefilled } from "./fields";
import { seenByMe, voice } from "../views";
import { madeFrom } from "../../models/roster";

/** A macro or a link made for a template follows it to the map, if it has only one token there. */
function followed(intent: Intent): Intent {
  const [by, another] = madeFrom(intent.by ?? "");
  return by && !another ? { ...intent, by } : intent;
}

export async function start(begun: Intent, hurried: boolean): Promise<void> {
  const partial = followed(begun);
  const state = seenByMe(await stateAhead(partial));
  const intent = forNextSlot(state, prefilled(state, partial));
  const ready = prepared(intent);
  const planned = plan(activeRuleset(), state, ready);
  const asks = fieldsOf(state, intent).length > 0;
  if (!("refusal" in planned) && !planned.warnings?.length && (hurried || !asks)) return void (await sendIntent(ready));
  // The dialog says why an action is refused, and is where the GM can allow it.
  if ("refusal" in planned && !asks && planned.refusal.kind !== "forbidden") return warn(voice(planned.refusal.reason));
  await ActionDialog.open(partial);
}
