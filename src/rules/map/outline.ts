/** The shape of a blast among walls, and the walls that somebody knows of. */
import { isWithin, onSameFloor, type Place, placeBetween, type Point, pointOf } from "./geometry";
import { BLAST, boxAround, crossing, type Ground, isStopped, SIGHT, type Wall, wallsIn } from "./walls";

/** A wall is seen in pieces of about this many metres. */
const PIECE = 1;

const placeOf = ([x, y]: Point): Place => ({ x, y });

/** The parts of a wall near a place that can be seen from any of the eyes. */
function partsSeen(ground: Ground, wall: Wall, eyes: readonly Place[], centre: Place, metres: number): Wall[] {
  const [from, to] = [placeOf(wall.from), placeOf(wall.to)];
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const nearest = ((centre.x - from.x) * (to.x - from.x) + (centre.y - from.y) * (to.y - from.y)) / length;
  const pieces = Math.ceil(length / PIECE);
  const pieceAt = (along: number) => Math.min(pieces, Math.max(0, Math.round((along / length) * pieces)));
  const parts: Wall[] = [];
  let joins = false;
  for (let piece = pieceAt(nearest - metres - PIECE); piece < pieceAt(nearest + metres + PIECE); piece++) {
    const at = (share: number) => placeBetween(from, to, (piece + share) / pieces);
    const isSeen = eyes.some((eye) => !isStopped(ground, eye, at(0.5), SIGHT));
    if (isSeen) parts.push({ ...wall, from: (joins && parts.pop()?.from) || pointOf(at(0)), to: pointOf(at(1)) });
    joins = isSeen;
  }
  return parts;
}

/** The ground near a place, with only the walls that can be seen from the eyes. Any other would give the map away. */
export function groundSeenFrom(ground: Ground, eyes: readonly Place[], centre: Place, metres: number): Ground {
  const near = wallsIn(ground, boxAround(centre, metres), centre.level);
  const own = eyes.filter((eye) => onSameFloor(eye, centre));
  return { walls: near.flatMap((wall) => partsSeen(ground, wall, own, centre, metres)) };
}

const RAYS = 96;
/** The angle between the two rays that pass each side of a wall's end. */
const GRAZE = 1e-4;

/** For each radius, the corners of what a blast reaches. Undefined if no wall is in its way. */
export function outlinesOf(ground: Ground, centre: Place, radii: readonly number[]): Point[][] | undefined {
  const most = Math.max(...radii);
  const walls = wallsIn(ground, boxAround(centre, most), centre.level).filter(({ kind }) => BLAST[kind]);
  const angles = [
    ...Array.from({ length: RAYS }, (_, ray) => ((2 * ray) / RAYS - 1) * Math.PI),
    ...walls
      .flatMap(({ from, to }) => [from, to])
      .filter(([x, y]) => isWithin(Math.hypot(x - centre.x, y - centre.y), most))
      .map(([x, y]) => Math.atan2(y - centre.y, x - centre.x))
      .flatMap((angle) => [angle - GRAZE, angle + GRAZE]),
  ];
  const rays = [...new Set(angles)]
    .sort((a, b) => a - b)
    .map((angle) => {
      const [across, down] = [Math.cos(angle), Math.sin(angle)];
      const end = { x: centre.x + most * across, y: centre.y + most * down };
      return {
        across,
        down,
        metres: most * walls.reduce((first, wall) => Math.min(first, crossing(wall, centre, end)), 1),
      };
    });
  if (rays.every(({ metres }) => metres === most)) return undefined;
  return radii.map((radius) =>
    rays.map(({ across, down, metres }) => [
      centre.x + Math.min(radius, metres) * across,
      centre.y + Math.min(radius, metres) * down,
    ]),
  );
}
