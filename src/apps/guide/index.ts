import { reportErrors } from "../../platform/notifications";
import { chatIndex } from "../../referee/shared/chat-index";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    /** The users of this browser who have answered the offer. */
    "asalto.guideOffered": string[];
  }
}

export const openGuide = async (): Promise<unknown> => (await import("./panel")).show();

/** Call at `ready`, once the ledger is open. */
export function offerGuide(): void {
  game.settings.register("asalto", "guideOffered", { scope: "client", config: false, type: Array, default: [] });
  if (chatIndex.posted.length || game.settings.get("asalto", "guideOffered").includes(game.user.id)) return;
  reportErrors(import("./panel").then(({ show }) => show({ offering: true })));
}
