/** Reads a scene's walls from its documents, since the referee may be looking at another scene. */
import type { Point } from "../rules/map/geometry";
import type { Ground, Wall } from "../rules/map/walls";
import { metresPerPixel } from "./positions";

/** What a Wall stores. Only v14 has `levels`. */
interface StoredWall {
  c: readonly [number, number, number, number];
  move: number;
  sight: number;
  door: number;
  ds: number;
  dir: number;
  levels?: readonly string[];
}

const [NORMAL_SIGHT, OPEN_DOOR] = [20, 1];
/** For each `dir`, the side that the wall stops. */
const SIDES = [undefined, -1, 1] as const;

function wallOf({ c: [x1, y1, x2, y2], move, sight, door, ds, dir, levels }: StoredWall, scale: number): Wall | [] {
  const kind = sight === NORMAL_SIGHT ? (move ? "solid" : "screen") : move ? "low" : undefined;
  if (!kind || (door && ds === OPEN_DOOR)) return [];
  const [from, to]: [Point, Point] = [
    [x1 * scale, y1 * scale],
    [x2 * scale, y2 * scale],
  ];
  return { from, to, kind, side: SIDES[dir], levels: levels?.length ? levels : undefined };
}

/** Undefined if the scene's unit is no length. */
export function readGround(scene: Scene.Implementation): Ground | undefined {
  const scale = metresPerPixel(scene);
  if (!scale) return undefined;
  const { x, y, width, height } = scene.dimensions.sceneRect;
  return {
    walls: scene.walls.contents.flatMap(({ _source }) => wallOf(_source as unknown as StoredWall, scale)),
    bounds: [x * scale, y * scale, (x + width) * scale, (y + height) * scale],
  };
}
