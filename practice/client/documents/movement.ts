/** What Foundry makes of a change to a token's place. */
import { asData, type Data } from "../../common/objects";
import { strict } from "../game/strict";
import type { TokenDocument } from "./scene";

export interface Waypoint {
  x: number;
  y: number;
  elevation: number;
  action: string;
}

export interface Movement {
  id: string;
  method: string;
  chain: string[];
  origin: Omit<Waypoint, "action">;
  passed: { waypoints: Waypoint[] };
  pending: { waypoints: Waypoint[] };
}

export const MOVEMENT_ACTIONS: Record<string, { teleport: boolean; walls: boolean }> = {
  walk: { teleport: false, walls: true },
  blink: { teleport: true, walls: true },
  displace: { teleport: true, walls: false },
};

/** The moves that this user has made, newest last. Those of a script count too. */
const history: { token: TokenDocument; origin: Movement["origin"] }[] = [];

export const cornerOf = ({ _source: { x, y, elevation } }: TokenDocument) =>
  ({ x, y, elevation }) as Movement["origin"];

/** A path as far as the last square before a wall. */
export function upToAWall(token: TokenDocument, path: readonly Waypoint[]): Waypoint[] {
  const { walls, grid } = token.parent;
  const clear: Waypoint[] = [];
  for (const to of path) {
    const from = clear.at(-1) ?? cornerOf(token);
    const isStopped = (end: Waypoint) =>
      walls.some((wall) => wall._stops("move", token.getCenterPoint(from), token.getCenterPoint(end), token.level));
    if (MOVEMENT_ACTIONS[to.action]?.walls === false || !isStopped(to)) {
      clear.push(to);
      continue;
    }
    const steps = Math.ceil(Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y)) / grid.size);
    const snap = (start: number, end: number, step: number) =>
      start + Math.round((step * (end - start)) / steps / grid.size) * grid.size;
    const squares = Array.from({ length: steps - 1 }, (_, step) => ({
      ...to,
      x: snap(from.x, to.x, step + 1),
      y: snap(from.y, to.y, step + 1),
    }));
    return [...clear, ...squares.filter((square) => !isStopped(square)).slice(-1)];
  }
  return clear;
}

export const strictMovement = (movement: Movement) =>
  strict("movement", {
    ...movement,
    passed: strict("passed", movement.passed),
    pending: strict("pending", movement.pending),
  });

/**
 * Turns an update of a token's place into a movement, which walls stop and the system may refuse. It is sent in the
 * options, and `changes` gets the place where it ends.
 */
export async function prepareMovement(token: TokenDocument, changes: Data, options: Data): Promise<boolean> {
  const origin = cornerOf(token);
  const { x = origin.x, y = origin.y, elevation = origin.elevation } = changes as Partial<Waypoint>;
  const given = asData(options._path) as Partial<Movement> & { waypoints?: Waypoint[] };
  if (!given.waypoints && x === origin.x && y === origin.y && elevation === origin.elevation) return true;
  const waypoints = upToAWall(token, given.waypoints ?? [{ x, y, elevation, action: "walk" }]);
  const { id = "", method = "api", chain = [], pending = { waypoints: [] } } = given;
  const movement = { id, method, chain, origin, passed: { waypoints }, pending };
  const end = waypoints.at(-1);
  if (!end || (await token._preUpdateMovement(strictMovement(movement), options)) === false) return false;
  Object.assign(changes, { x: end.x, y: end.y, elevation: end.elevation });
  options._movement = { ...asData(options._movement), [token.id]: movement };
  if (method !== "undo" && !chain.length) history.push({ token, origin });
  return true;
}

/** Ctrl+Z. A move that is refused is not tried again. */
export async function undoLastMove(): Promise<void> {
  const { token, origin } = history.pop() ?? {};
  if (origin && token?.parent.tokens.has(token.id))
    await token.move({ ...origin, action: "displace" }, { method: "undo" });
}
