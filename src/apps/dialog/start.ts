import { activeRuleset } from "../../models/settings";
import { warn } from "../../platform/notices";
import { forNextSlot, prepared, sendIntent, stateAhead } from "../../referee/send";
import type { Intent } from "../../rules/core/intent";
import { plan } from "../../rules/core/resolve";
import { ActionDialog } from "./action-dialog";
import { fieldsOf, prefilled } from "./fields";
import { voice } from "../views";

export async function start(partial: Intent, hurried: boolean): Promise<void> {
  const state = await stateAhead(partial.by);
  const intent = forNextSlot(state, prefilled(state, partial));
  const ready = prepared(intent);
  const planned = plan(activeRuleset(), state, ready);
  const asks = fieldsOf(state, intent).length > 0;
  if (!("refusal" in planned) && !planned.warnings?.length && (hurried || !asks)) return void (await sendIntent(ready));
  // The dialog says why an action is refused, and is where the GM can allow it.
  if ("refusal" in planned && !asks && planned.refusal.kind !== "forbidden") return warn(voice(planned.refusal.reason));
  await ActionDialog.open(partial);
}
