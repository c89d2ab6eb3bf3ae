import { reportErrors } from "../platform/notifications";
import { ignoreRepeats } from "../platform/repeats";
import { forcedForGM } from "../referee/client/send";
import type { Intent } from "../rules/core/intent";

/** Starts an action from a click: at once if there is nothing to ask or Shift is held, otherwise in the dialog. */
export function begin(intent: Intent, event?: Event): void {
  const click = event instanceof MouseEvent ? event : undefined;
  // The second click of a double click is not a second action.
  if (click && click.detail > 1) return;
  reportErrors(
    ignoreRepeats(intent, async () => (await import("./dialog/start")).start(forcedForGM(intent), !!click?.shiftKey)),
  );
}
