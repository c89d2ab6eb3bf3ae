import { reporting } from "../platform/notices";
import { asClicked } from "../referee/send";
import { once } from "../referee/turns";
import type { Intent } from "../rules/core/intent";

/** Starts an action from a click: at once if there is nothing to ask or Shift is held, otherwise in the dialog. */
export function begin(intent: Intent, event?: Event): void {
  const click = event instanceof MouseEvent ? event : undefined;
  // The second click of a double click is not a second action.
  if (click && click.detail > 1) return;
  reporting(once(intent, async () => (await import("./dialog/start")).start(asClicked(intent), !!click?.shiftKey)));
}
