import type { Posted } from "../models/messages";
import { activeRuleset, lockedRuleset } from "../models/settings";
import { readState } from "../models/world";
import { onHook } from "../platform/documents";
import { t } from "../platform/language";
import { warn } from "../platform/notices";
import { actAsReferee } from "./commit";
import { everybody, keepIconsInStep } from "./icons";
import { keepNoticeInStep } from "./notice";
import { addChore, onTakingSeat } from "./queue";
import { watchComingsAndGoings } from "./roll-call";
import { clock } from "./write";
import { ledger } from "./ledger";
import { reviewOpenCards } from "./review";

/** What the referee does by itself when the world changes under it. */

const refreshAllIcons = () => addChore("icons", () => keepIconsInStep(everybody()));

const refreshIconsOf = ({ uuid }: { uuid: string }) => addChore(`icons ${uuid}`, () => keepIconsInStep([uuid]));

function reviewAll(): void {
  if (ledger.open.size) addChore("review", () => reviewOpenCards({ all: true }));
}

/** The referee's own writes carry `applied`, and are reviewed with their commits. */
function watchOpenCards(): void {
  onHook("updateActor", (_: unknown, { system = {} }: { system?: object }) => "applied" in system || reviewAll());
  for (const name of ["updateToken", "updateCombatant"]) {
    onHook(name, (_: unknown, changed: object) => "hidden" in changed && reviewAll());
  }
  for (const name of ["deleteActor", "deleteToken", "deleteScene", "deleteItem", "createUser"]) onHook(name, reviewAll);
}

function refreshNotice(): void {
  if (activeRuleset().notice) addChore("notice", keepNoticeInStep);
}

function watchNotice(): void {
  onTakingSeat(refreshNotice);
  for (const verb of ["create", "update", "delete"]) {
    onHook(`${verb}Actor`, refreshNotice);
    onHook(`${verb}ChatMessage`, ({ type }: Posted) => type === "card" && refreshNotice());
  }
  for (const name of ["createToken", "deleteToken", "deleteScene"]) onHook(name, refreshNotice);
}

/** Time that was moved from outside our own controls passes for the rules too. */
function followClock(): void {
  addChore("clock", async () => {
    const [from, now] = [clock.seen, game.time.worldTime];
    clock.seen = now;
    const wait = { do: "wait", seconds: now - from, from };
    if (now !== from) await actAsReferee(foundry.utils.randomID(), wait, readState().combat?.id ?? "");
    await keepIconsInStep(everybody());
  });
}

/** A world's ruleset is that of its actors, whatever the setting is changed to. */
export function holdRuleset(): void {
  addChore("ruleset", async () => {
    const locked = lockedRuleset();
    if (!locked || locked === game.settings.get("asalto", "ruleset")) return;
    warn(t("settings.ruleset.locked"));
    await game.settings.set("asalto", "ruleset", activeRuleset().id);
  });
}

export function startUpkeep(): void {
  onTakingSeat(() => {
    clock.seen = game.time.worldTime;
    refreshAllIcons();
    reviewAll();
  });
  onHook("updateActor", refreshIconsOf);
  watchComingsAndGoings();
  for (const name of ["deleteActor", "deleteToken", "deleteCombat", "createToken"]) onHook(name, refreshAllIcons);
  onHook("createActor", refreshIconsOf);
  watchOpenCards();
  onHook("updateWorldTime", followClock);
  watchNotice();
}
