import type { Posted } from "../models/messages";
import { onHook } from "../platform/documents";
import { redrawOffers } from "./card/draw";
import { ActionDialog } from "./dialog/action-dialog";

/** Keeps what is on screen in step with things that Foundry doesn't know it depends on: a hold, the round, the clock. */

let scheduled = false;

function redraw(): void {
  scheduled = false;
  void ui.combat?.render();
  for (const application of foundry.applications.instances.values()) {
    if (application.rendered && application.options.classes.includes("asalto-live")) void application.render();
  }
  ActionDialog.refresh();
  redrawOffers();
}

/** An exchange writes several documents in a row, and they make one redraw. */
export function refresh(): void {
  if (scheduled || !game.ready) return;
  scheduled = true;
  setTimeout(redraw, 20);
}

/** Call at `ready`. */
export function watchWorld(): void {
  for (const name of [
    "updateActor",
    "createItem",
    "updateItem",
    "deleteItem",
    "updateCombat",
    "updateWorldTime",
    "userConnected",
  ]) {
    onHook(name, refresh);
  }
  // With no GM online, waiting requests count against their authors' slots.
  const onRequest = ({ type }: Posted) => type === "request" && !game.users.activeGM && refresh();
  onHook("createChatMessage", onRequest);
  onHook("deleteChatMessage", onRequest);
  onHook("targetToken", (user: { isSelf: boolean }) => user.isSelf && ActionDialog.refresh(["fields", "plan"]));
  refresh();
}
