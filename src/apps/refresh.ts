import type { Posted } from "../models/messages";
import { onHook } from "../platform/documents";
import { redrawOffers } from "./card/draw";
import { hasRuleset } from "../models/settings";

/** Keeps what is on screen in step with things that Foundry doesn't know it depends on: a hold, the round, the clock. */

/** A window that shows more than its own document. */
interface Live {
  redrawIfStale?(): void;
}

let scheduled = false;

function redraw(): void {
  scheduled = false;
  void ui.combat?.render();
  for (const application of foundry.applications.instances.values()) {
    if (application.rendered) (application as Live).redrawIfStale?.();
  }
  redrawOffers();
}

/** An exchange writes several documents in a row, and they make one redraw. */
export function refresh(): void {
  if (scheduled || !game.ready || !hasRuleset()) return;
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
  // Open cards and waiting requests reserve slots.
  for (const verb of ["create", "update", "delete"]) {
    onHook(`${verb}ChatMessage`, ({ type }: Posted) => (type === "card" || type === "request") && refresh());
  }
  refresh();
}
