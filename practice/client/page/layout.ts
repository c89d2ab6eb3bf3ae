import { CONFIG } from "../game/config";
import { state } from "../game/state";
import { actorList } from "./actor-list";
import { popUps } from "./chat-pop-ups";
import { el } from "./dom";
import { mapPanel } from "./map";
import { Sidebar } from "./sidebar";
import { topBar } from "./top-bar";

export async function drawTable(): Promise<void> {
  const chat = (state.chat = CONFIG.ui.chat && new CONFIG.ui.chat());
  const combat = (state.tracker = CONFIG.ui.combat && new CONFIG.ui.combat());
  state.sidebar = new Sidebar(actorList(), { chat, combat });
  document.body.prepend(el("div", { class: "table" }, topBar(), mapPanel(), state.sidebar.element, popUps));
  await Promise.all([chat?.render({ force: true }), combat?.render({ force: true }).catch(console.error)]);
}
