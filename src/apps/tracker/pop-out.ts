import { showErrors } from "../../platform/notifications";
import { showTab } from "../../platform/applications";

/** Foundry's sidebar shows the tracker or the chat, and a fight needs both. */

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "asalto.popOutTracker": boolean;
  }
}

/** Whether the pop-out is there for a fight, and not because the user opened it. */
let openedForFight = false;

/** Pops the tracker out and shows the chat beside it, unless this client has turned that off. */
export async function showTrackerAndChat(): Promise<void> {
  if (!game.settings.get("asalto", "popOutTracker")) return;
  if (!ui.sidebar?.expanded || ui.sidebar.tabGroups.primary === "combat") showTab("chat");
  if (ui.combat?.popout?.rendered) return;
  openedForFight = true;
  await ui.combat?.renderPopout();
}

export function registerPopOutSetting(): void {
  game.settings.register("asalto", "popOutTracker", {
    name: "ASALTO.settings.popOut.name",
    hint: "ASALTO.settings.popOut.hint",
    scope: "client",
    config: true,
    type: Boolean,
    default: true,
  });
}

/** Pops the tracker out once for each fight, and closes it when no encounter is left. Call at `ready`. */
export function watchFights(): void {
  let shownFor: string | undefined;
  function follow(): void {
    const fight = game.combat?.started ? game.combat.id : undefined;
    if (fight && fight !== shownFor) showErrors(showTrackerAndChat());
    shownFor = fight ?? undefined;
  }
  Hooks.on("updateCombat", follow);
  Hooks.on("deleteCombat", () => {
    if (game.combat || !openedForFight) return;
    openedForFight = false;
    void ui.combat?.popout?.close();
  });
  follow();
}
