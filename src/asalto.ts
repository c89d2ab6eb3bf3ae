import "../styles/asalto.scss";
import { publishApi } from "./api";
import { watchCards } from "./apps/card/draw";
import { greet } from "./apps/chronicle";
import { offerGuide } from "./apps/guide";
import { registerLinks } from "./apps/links";
import { partialsLoaded } from "./apps/partials";
import { refresh, watchWorld } from "./apps/refresh";
import { RulesMenu } from "./apps/rules-menu";
import { AsaltoTracker } from "./apps/tracker/tracker";
import { registerDocuments } from "./documents";
import { forgetCharacter } from "./models/characters";
import { watchRoster } from "./models/roster";
import { registerSettings, rulesetLoaded } from "./models/settings";
import { reporting } from "./platform/notices";
import { registerStatuses } from "./referee/icons";
import { openLedger } from "./referee/ledger";
import { startQueue, wake } from "./referee/queue";
import { watchSentRequests } from "./referee/send";
import { holdRuleset, startUpkeep } from "./referee/upkeep";
import { registerSheets } from "./sheets";
import { worldIsReady } from "./migrations";
import { watchOutsideChanges } from "./referee/outside-changes";

async function start(): Promise<void> {
  await rulesetLoaded();
  const playable = await worldIsReady();
  openLedger();
  watchSentRequests();
  watchCards();
  watchWorld();
  if (!playable) return;
  startUpkeep();
  watchOutsideChanges();
  startQueue();
  reporting(greet());
  offerGuide();
}

const started = new Promise((resolve) => Hooks.once("ready", () => resolve(undefined))).then(start);
reporting(started);

Hooks.once("init", () => {
  registerDocuments();
  registerSheets();
  registerSettings({ onRuleset: holdRuleset, onEdits: refresh, onReferee: wake });
  game.settings.registerMenu("asalto", "rules", {
    name: "ASALTO.settings.rules.name",
    label: "ASALTO.settings.rules.label",
    hint: "ASALTO.settings.rules.hint",
    icon: "fa-solid fa-scale-balanced",
    type: RulesMenu,
    restricted: true,
  });
  CONFIG.ui.combat = AsaltoTracker;
  watchRoster(() => {
    forgetCharacter();
    refresh();
  });
  registerLinks();
  publishApi(started);
  reporting(partialsLoaded());
});

Hooks.once("setup", () => reporting(rulesetLoaded().then(registerStatuses)));
