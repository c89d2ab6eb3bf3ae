import { activeRuleset } from "../models/settings";
import { reporting, warn } from "../platform/notices";
import { asClicked, forNextSlot, prepared, sendIntent, stateAhead } from "../referee/send";
import { once } from "../referee/turns";
import type { Intent } from "../rules/core/intent";
import { plan } from "../rules/core/resolve";
import { ActionDialog } from "./dialog/action-dialog";
import { fieldsOf, prefilled } from "./dialog/fields";
import { voice } from "./views";

async function start(partial: Intent, hurried: boolean): Promise<void> {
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

/** Starts an action from a click: at once if there is nothing to ask or Shift is held, otherwise in the dialog. */
export function begin(intent: Intent, event?: Event): void {
  const click = event instanceof MouseEvent ? event : undefined;
  // The second click of a double click is not a second action.
  if (click && click.detail > 1) return;
  reporting(once(intent, () => start(asClicked(intent), !!click?.shiftKey)));
}
