import type { Posted } from "../../models/messages";
import { activeRuleset, lockedRuleset } from "../../models/settings";
import { readState } from "../../models/world";
import { onHook } from "../../platform/documents";
import { t } from "../../platform/language";
import { warn } from "../../platform/notifications";
import { newIntent } from "../../rules/core/intent";
import { chatIndex } from "../shared/chat-index";
import { watchCombatants } from "./combatants";
import { actAsReferee } from "./commit";
import { allCharacterIds, syncIcons } from "./icons";
import { addTask, onBecomingReferee } from "./queue";
import { syncReminder } from "./reminder";
import { reviewOpenCards } from "./review";
import { clock } from "./write";

/** What the referee does by itself when the world changes under it. */

const refreshAllIcons = () => addTask("icons", () => syncIcons(allCharacterIds()));

const refreshIconsOf = ({ uuid }: { uuid: string }) => addTask(`icons ${uuid}`, () => syncIcons([uuid]));

function reviewAll(): void {
  if (chatIndex.open.size) addTask("review", () => reviewOpenCards({ all: true }));
}

/** The referee's own writes carry `applied`, and are reviewed with their commits. */
function watchOpenCards(): void {
  onHook("updateActor", (_: unknown, { system = {} }: { system?: object }) => "applied" in system || reviewAll());
  for (const name of ["updateToken", "updateCombatant"]) {
    onHook(name, (_: unknown, changed: object) => "hidden" in changed && reviewAll());
  }
  for (const name of ["deleteActor", "deleteToken", "deleteScene", "deleteItem", "createUser"]) onHook(name, reviewAll);
}

function refreshReminder(): void {
  if (activeRuleset().reminder) addTask("notice", syncReminder);
}

function watchReminder(): void {
  onBecomingReferee(refreshReminder);
  for (const verb of ["create", "update", "delete"]) {
    onHook(`${verb}Actor`, refreshReminder);
    onHook(`${verb}ChatMessage`, ({ type }: Posted) => type === "card" && refreshReminder());
  }
  for (const name of ["createToken", "deleteToken", "deleteScene"]) onHook(name, refreshReminder);
}

/** Time that was moved from outside our own controls passes for the rules too. */
function followClock(): void {
  addTask("clock", async () => {
    const [from, now] = [clock.seen, game.time.worldTime];
    clock.seen = now;
    const wait = newIntent({ do: "wait", seconds: now - from, from });
    if (now !== from) await actAsReferee(foundry.utils.randomID(), wait, readState().combat?.id ?? "");
    await syncIcons(allCharacterIds());
  });
}

/** A world's ruleset is that of its actors, whatever the setting is changed to. */
export function restoreRuleset(): void {
  addTask("ruleset", async () => {
    const locked = lockedRuleset();
    if (!locked || locked === game.settings.get("asalto", "ruleset")) return;
    warn(t("settings.ruleset.locked"));
    await game.settings.set("asalto", "ruleset", activeRuleset().id);
  });
}

export function watchDocuments(): void {
  onBecomingReferee(() => {
    clock.seen = game.time.worldTime;
    refreshAllIcons();
    reviewAll();
  });
  onHook("updateActor", refreshIconsOf);
  watchCombatants();
  for (const name of ["deleteActor", "deleteToken", "deleteCombat", "createToken"]) onHook(name, refreshAllIcons);
  onHook("createActor", refreshIconsOf);
  watchOpenCards();
  onHook("updateWorldTime", followClock);
  watchReminder();
}
