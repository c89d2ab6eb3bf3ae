import type { Posted } from "../models/messages";
import { onHook } from "../platform/documents";
import { chatIndex } from "../referee/shared/chat-index";
import { rerenderCardsWithButtons } from "./card/render";

/** Keeps what is on screen in step with things that Foundry doesn't know it depends on: a hold, the round, the clock. */

/** A window that shows more than its own document. */
interface Refreshable {
  redrawIfStale?(): void;
}

let scheduled = false;
let trackerTimeout: ReturnType<typeof setTimeout> | undefined;

/** The tracker waits for the end of a commit, unless the commit stalls. */
function renderTracker(): void {
  const draw = () => {
    void ui.combat?.render();
    // Foundry may not pass the redraw on to a tracker that is popped out.
    if (ui.combat?.popout?.rendered) void ui.combat.popout.render();
  };
  clearTimeout(trackerTimeout);
  if (chatIndex.unfinished.size) trackerTimeout = setTimeout(draw, 500);
  else draw();
}

function renderAll(): void {
  scheduled = false;
  renderTracker();
  for (const application of foundry.applications.instances.values()) {
    if (application.rendered) (application as Refreshable).redrawIfStale?.();
  }
  rerenderCardsWithButtons();
}

/** An exchange writes several documents in a row, and they make one redraw. */
export function refresh(): void {
  if (scheduled || !game.ready) return;
  scheduled = true;
  setTimeout(renderAll, 20);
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
