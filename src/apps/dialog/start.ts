import { charactersFromTemplate } from "../../models/roster";
import { activeRuleset } from "../../models/settings";
import { warn } from "../../platform/notifications";
import { forNextSlot, previewState, sendIntent, withHookModifiers } from "../../referee/client/send";
import type { Intent } from "../../rules/core/intent";
import { plan } from "../../rules/core/resolve";
import { localizeForUser, seenByMe } from "../views";
import { ActionDialog } from "./action-dialog";
import { fieldsOf, prefilled } from "./fields";

/** A macro or a link made for a template follows it to the map, if it has only one token there. */
function followed(intent: Intent): Intent {
  const [by, another] = charactersFromTemplate(intent.by ?? "");
  return by && !another ? { ...intent, by } : intent;
}

export async function start(begun: Intent, hurried: boolean): Promise<void> {
  const partial = followed(begun);
  const state = seenByMe(await previewState(partial));
  const intent = forNextSlot(state, prefilled(state, partial));
  const ready = withHookModifiers(intent);
  const planned = plan(activeRuleset(), state, ready);
  const asks = fieldsOf(state, intent).length > 0;
  if (!("refusal" in planned) && !planned.warnings?.length && (hurried || !asks)) return void (await sendIntent(ready));
  // The dialog says why an action is refused, and is where the GM can allow it.
  if ("refusal" in planned && !asks && planned.refusal.kind !== "forbidden")
    return warn(localizeForUser(planned.refusal.reason));
  await ActionDialog.open(partial);
}
