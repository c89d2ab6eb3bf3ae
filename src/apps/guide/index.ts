import { reporting } from "../../platform/notices";
import { ledger } from "../../referee/ledger";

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
  if (ledger.posted.length || game.settings.get("asalto", "guideOffered").includes(game.user.id)) return;
  reporting(import("./panel").then(({ show }) => show({ offering: true })));
}
