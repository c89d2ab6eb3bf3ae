/** A map's walls, and where a straight line meets them. */
import Flatbush from "flatbush";
import { EPSILON, type Place, type Point } from "./geometry";

export const WALL_KINDS = ["solid", "low", "screen"] as const;
type WallKind = (typeof WALL_KINDS)[number];

/** An open door is no wall. */
export interface Wall {
  from: Point;
  to: Point;
  kind: WallKind;
  /** The floors that it stands on. Without this list it is on all of them. */
  levels?: readonly string[];
  /** A one-way wall stops only what comes from where `(to − from) × (source − from)` has this sign. */
  side?: 1 | -1;
}

export type Box = readonly [left: number, top: number, right: number, bottom: number];

/** What a map has besides its tokens. It never changes: a map whose door opens gets a new one. */
export interface Ground {
  walls: readonly Wall[];
  /** Its edges, if it has any. */
  bounds?: Box;
}

export const OPEN_GROUND: Ground = { walls: [] };

/** The kinds of wall that stop something. */
export type Stops = Readonly<Partial<Record<WallKind, boolean>>>;
export const SIGHT: Stops = { solid: true, screen: true };
export const MOVEMENT: Stops = { solid: true, low: true };
export const BLAST: Stops = { solid: true };

const indexes = new WeakMap<readonly Wall[], Flatbush>();

function indexOf(walls: readonly Wall[]): Flatbush {
  let index = indexes.get(walls);
  if (!index) {
    index = new Flatbush(walls.length);
    for (const { from, to } of walls)
      index.add(Math.min(from[0], to[0]), Math.min(from[1], to[1]), Math.max(from[0], to[0]), Math.max(from[1], to[1]));
    index.finish();
    indexes.set(walls, index);
  }
  return index;
}

/** The walls of one floor that may have a part in a box. */
export function wallsIn({ walls }: Ground, [left, top, right, bottom]: Box, level?: string): Wall[] {
  const found: Wall[] = [];
  for (const index of walls.length ? indexOf(walls).search(left, top, right, bottom) : []) {
    const wall = walls[index];
    if (wall && (!level || (wall.levels?.includes(level) ?? true))) found.push(wall);
  }
  return found;
}

/** The box that holds all the walls, if there are any. */
export function extentOf({ walls }: Ground): Box | undefined {
  const index = walls.length ? indexOf(walls) : undefined;
  return index && [index.minX, index.minY, index.maxX, index.maxY];
}

export const boxAround = ({ x, y }: Place, metres: number): Box => [x - metres, y - metres, x + metres, y + metres];

/** A long line is searched in pieces of about this many metres, so that the walls beside a diagonal are passed over. */
const [PIECE, MOST_PIECES] = [8, 32];

/** Visits the walls within `margin` of a line, roughly from its start on, until `isDone`. It may visit one twice. */
export function visitWalls(ground: Ground, from: Place, to: Place, margin: number, isDone: (wall: Wall) => boolean) {
  const pieces =
    ground.walls.length && Math.min(MOST_PIECES, 1 + Math.floor(Math.hypot(to.x - from.x, to.y - from.y) / PIECE));
  const [across, down] = [(to.x - from.x) / pieces, (to.y - from.y) / pieces];
  const [wide, high] = [Math.abs(across) / 2 + margin + EPSILON, Math.abs(down) / 2 + margin + EPSILON];
  for (let piece = 0.5; piece < pieces; piece++) {
    const [x, y] = [from.x + piece * across, from.y + piece * down];
    if (wallsIn(ground, [x - wide, y - high, x + wide, y + high], from.level).some(isDone)) return;
  }
}

/**
 * The share of the way along a line at which it meets a wall, or Infinity. A wall's ends count, so that nothing slips
 * through a corner. A line that starts on a wall doesn't meet it.
 */
export function crossing({ from, to, side }: Wall, start: Place, end: Place): number {
  const across = end.x - start.x;
  const down = end.y - start.y;
  const wide = to[0] - from[0];
  const high = to[1] - from[1];
  const x = from[0] - start.x;
  const y = from[1] - start.y;
  const slant = across * high - down * wide;
  const facing = x * high - y * wide;
  if (!slant || (side && side !== Math.sign(facing))) return Infinity;
  const share = facing / slant;
  const onWall = (x * down - y * across) / slant;
  return share > EPSILON && share <= 1 + EPSILON && onWall >= -EPSILON && onWall <= 1 + EPSILON ? share : Infinity;
}

/** The share of the way along a line at which a wall first stops it, or Infinity. */
export function firstStop(ground: Ground, from: Place, to: Place, stops: Stops): number {
  let first = Infinity;
  visitWalls(ground, from, to, 0, (wall) => {
    if (stops[wall.kind]) first = Math.min(first, crossing(wall, from, to));
    return false;
  });
  return first;
}

/** Whether a line passes through a wall. One that only ends on it doesn't. */
export const passes = (share: number) => share < 1 - EPSILON;

export const isStopped = (ground: Ground, from: Place, to: Place, stops: Stops) =>
  passes(firstStop(ground, from, to, stops));

/** Nobody walks through a wall, or stops on one. */
export const canWalk = (ground: Ground, from: Place, to: Place) => firstStop(ground, from, to, MOVEMENT) === Infinity;
