/** Each scene's walls, read once, and again after any of them changes. */
import { readGround } from "../../platform/walls";
import type { Ground } from "../../rules/map/walls";

const grounds = new Map<string, Ground | undefined>();

export function groundOfScene(id = ""): Ground | undefined {
  const scene = grounds.has(id) ? undefined : game.scenes.get(id);
  if (scene) grounds.set(id, readGround(scene));
  return grounds.get(id);
}

export function watchWalls(onChange: () => void): void {
  function forget(): void {
    grounds.clear();
    onChange();
  }
  for (const name of ["createWall", "updateWall", "deleteWall", "updateScene", "deleteScene"] as const)
    Hooks.on(name, forget);
}
