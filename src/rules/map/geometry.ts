import * as v from "valibot";

/** Positions and areas on a map, in metres. */

/** The least that a character must have for the rules to place them. */
export interface Place {
  x: number;
  y: number;
  /** The scene. A replay has only one, and leaves it out. */
  map?: string;
}

/** The centre of a character's token. */
export interface Position extends Place {
  /** Elevation. */
  z?: number;
  /** The token's width. */
  size?: number;
}

/** Circles round one place, smallest first. */
export interface Area extends Place {
  radii: readonly number[];
  /** Only its owners and the GMs see it. */
  secret?: boolean;
}

const MAX_COORDINATE = 1e7;
const coordinate = v.pipe(v.number(), v.minValue(-MAX_COORDINATE), v.maxValue(MAX_COORDINATE));

/** `[x, y]`, on the map of whoever acts. */
export const pointSchema = v.strictTuple([coordinate, coordinate]);
export type Point = v.InferOutput<typeof pointSchema>;

export const placeSchema = v.object({ x: v.number(), y: v.number(), map: v.optional(v.string()) });

export const pointOf = ({ x, y }: Place): Point => [x, y];

/** A point, on the same map as `near`. */
export const placeAt = ([x, y]: Point, near?: Pick<Place, "map"> | null): Place => ({
  x,
  y,
  ...(near?.map !== undefined && { map: near.map }),
});

/** Metres along the ground. Places on different maps are infinitely far apart. */
export const groundDistance = (a: Place, b: Place) => (a.map === b.map ? Math.hypot(a.x - b.x, a.y - b.y) : Infinity);

/** Metres in a straight line, which counts elevation. */
export const distanceBetween = (a: Position, b: Position) => Math.hypot(groundDistance(a, b), (a.z ?? 0) - (b.z ?? 0));

/** A smaller difference is only floating-point error. */
const EPSILON = 1e-6;

/** A distance that equals the edge is inside. */
export const isWithin = (metres: number, edge: number) => metres <= edge + EPSILON;

/** A distance as a card gives it. */
export const toTenths = (metres: number) => Math.round(metres * 10) / 10;

/** A token stands on whole pixels, so it may be this many metres from where it was sent. */
const SAME_PLACE = 0.1;

export const standsAt = (position: Place, point: Point) =>
  groundDistance(position, placeAt(point, position)) <= SAME_PLACE;

/** Whether two tokens stand side by side or corner to corner. */
export function areAdjacent(a: Position, b: Position): boolean {
  const gap = Math.max(Math.abs(a.x - b.x), Math.abs(a.y - b.y), Math.abs((a.z ?? 0) - (b.z ?? 0)));
  return a.map === b.map && isWithin(gap, ((a.size ?? 0) + (b.size ?? 0)) / 2);
}

function distanceToSegment({ x, y }: Place, [fromX, fromY]: Point, [toX, toY]: Point): number {
  const [across, down] = [toX - fromX, toY - fromY];
  const along = ((x - fromX) * across + (y - fromY) * down) / (across ** 2 + down ** 2) || 0;
  const share = Math.min(1, Math.max(0, along));
  return Math.hypot(fromX + share * across - x, fromY + share * down - y);
}

/** Whether a path of straight lines touches a circle. */
export const pathTouches = (path: readonly Point[], centre: Place, radius: number) =>
  path.some((to, index) => isWithin(distanceToSegment(centre, path[index - 1] ?? to, to), radius));

/** The faces of the die that gives a direction. 1 is +x, and each next one turns an eighth towards +y. */
export const DIRECTIONS = 8;

/** The place that is so many metres from another, in a direction. */
export function placeTowards(from: Place, direction: number, metres: number): Place {
  const angle = (2 * Math.PI * (direction - 1)) / DIRECTIONS;
  return placeAt([from.x + metres * Math.cos(angle), from.y + metres * Math.sin(angle)], from);
}
