import type { Data } from "../../common/objects";
import type { TableInfo } from "../../common/protocol";
import { buildDocuments, receiveWrite } from "../documents/receive";
import { el } from "../page/dom";
import { drawTable } from "../page/layout";
import { notifications } from "../page/notifications";
import { track } from "./activity";
import { connect, onBroadcast, type Broadcast } from "./connection";
import { fetchJson } from "./files";
import { exposeGlobals } from "./globals";
import { Hooks } from "./hooks";
import { addStrings, i18n, t } from "./i18n";
import { openPacks } from "./packs";
import { receiveSetting, registerCoreSettings } from "./settings";
import { collections, state, type Manifest } from "./state";

function loadStyle(url: string, layer = "system"): Promise<unknown> {
  const style = el("style", {}, `@import url("${url}") layer(${layer});`);
  return new Promise((resolve, reject) => {
    style.onload = resolve;
    style.onerror = () => reject(new Error(`Cannot load ${url}`));
    document.head.append(style);
  });
}

function receive(news: Broadcast): void {
  void track(Promise.resolve());
  if (news.kind === "write") receiveWrite(news.write, news.userId);
  else if (news.kind === "setting") receiveSetting(news.key, news.value, news.userId);
  else if (news.kind === "reset") location.reload();
  else {
    state.online[news.active ? "add" : "delete"](news.userId);
    Hooks.callAll("userConnected", collections.users.get(news.userId), news.active);
  }
}

/** The server holds the world, so the simplest way back in step is to load the page again. */
function awaitServer(): void {
  document.body.append(el("p", { class: "table-offline", role: "alert" }, t("offline")));
  const retry = () => setTimeout(() => void fetchJson("table.json").then(() => location.reload(), retry), 1000);
  retry();
}

/** Loads the system through its manifest, and runs Foundry's start-up in Foundry's order. */
export async function boot(table: TableInfo, worldId: string, seat: string, generation: number): Promise<void> {
  const folder = new URL(`systems/${table.system}/`, location.href).href;
  const manifest = await fetchJson<Manifest>(`${folder}system.json`);
  const { world, userId, online } = await connect(worldId, seat, awaitServer);
  Object.assign(state, { generation, guesses: table.guesses, manifest, world, userId, online: new Set(online) });
  registerCoreSettings();
  exposeGlobals();
  for (const style of manifest.styles ?? []) {
    await (typeof style === "string" ? loadStyle(folder + style) : loadStyle(folder + style.src, style.layer));
  }
  for (const path of manifest.esmodules ?? []) await import(/* @vite-ignore */ folder + path);
  Hooks.callAll("init");
  for (const { lang, path } of manifest.languages ?? []) {
    if (lang === i18n.lang) addStrings(await fetchJson<Data>(folder + path));
  }
  Hooks.callAll("i18nInit");
  openPacks();
  const invalid = buildDocuments();
  state.phase = "setup";
  Hooks.callAll("setup");
  await drawTable();
  if (invalid) notifications.error(t("invalid", { count: invalid }));
  state.phase = "ready";
  Hooks.callAll("ready");
  onBroadcast(receive);
}
