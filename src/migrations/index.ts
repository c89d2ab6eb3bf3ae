import { WORLD_FORMAT } from "../models/world/settings";
import { upgradeWorld } from "./upgrade";

/** Whether the world is in this version's format, and so may be played. Call at `ready`. */
export async function worldIsReady(): Promise<boolean> {
  const format = game.settings.get("asalto", "format");
  if (!format && game.user.isActiveGM) await game.settings.set("asalto", "format", WORLD_FORMAT);
  if (!format || format === WORLD_FORMAT) return true;
  return upgradeWorld();
}
