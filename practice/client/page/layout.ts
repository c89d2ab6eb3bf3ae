import { CONFIG } from "../game/config";
import { t } from "../game/i18n";
import { currentUser, state } from "../game/state";
import { actorList } from "./actor-list";
import { ChatLog } from "./chat-log";
import { chatPanel } from "./chat-panel";
import { el } from "./dom";
import { encounterBar } from "./encounters";
import { mapPanel } from "./map";
import { topBar } from "./top-bar";

export async function drawTable(): Promise<void> {
  const chat = (state.chat = new ChatLog());
  const tracker = (state.tracker = CONFIG.ui.combat && new CONFIG.ui.combat());
  const trackerPanel = el("div", { class: "table-tracker" }, el("section", { id: tracker?.id }));
  const encounters = currentUser().isGM && encounterBar();
  const side = el("aside", { class: "table-side", "aria-label": t("side") }, actorList(), encounters, trackerPanel);
  document.body.prepend(el("div", { class: "table" }, topBar(), side, mapPanel(), chatPanel(chat)));
  await Promise.all([chat.render(), tracker?.render({ force: true }).catch(console.error)]);
}
