/** Lines of sight, fire and blast between places. */
import { isWithin, lengthOf, onSameFloor, type Place, type Position, widthOf } from "./geometry";
import { crossing, firstStop, type Ground, passes, type Stops, visitWalls } from "./walls";

/** The lines across a target, in shares of the furthest from its centre. */
const ACROSS = [-1, -0.5, 0, 0.5, 1];
export const LINES = ACROSS.length;

const ANY_WALL: Stops = { solid: true, low: true, screen: true };

/** The lines from one place to a target's five points. */
export interface Fan {
  from: Place;
  lines: { to: Place; isBlocked: boolean }[];
  blocked: number;
}

/** How far to each side the target's points go, and the shooter leans, in shares of their widths. */
export interface Spread {
  target: number;
  lean: number;
}

/** Cover: the five lines across a target, from wherever the shooter can lean to have the fewest blocked. */
export function fanBetween(ground: Ground, from: Position, target: Position, stops: Stops, spread: Spread): Fan {
  const metres = Math.hypot(target.x - from.x, target.y - from.y);
  const [sideX, sideY] = metres ? [(from.y - target.y) / metres, (target.x - from.x) / metres] : [0, 0];
  const widthAcross = (token: Position) => Math.hypot(widthOf(token) * sideX, lengthOf(token) * sideY);
  const aside = ({ x, y }: Place, by: number) => ({
    x: x + by * sideX,
    y: y + by * sideY,
    map: from.map,
    level: from.level,
  });
  const [lean, half] = [spread.lean * widthAcross(from), spread.target * widthAcross(target)];
  const isApart = !onSameFloor(from, target);

  function fanFrom(eye: Place): Fan {
    const lines = ACROSS.map((share) => ({ to: aside(target, share * half), isBlocked: isApart }));
    let blocked = isApart ? LINES : 0;
    if (!isApart)
      visitWalls(ground, eye, target, half, (wall) => {
        for (const line of stops[wall.kind] ? lines : [])
          if (!line.isBlocked && passes(crossing(wall, eye, line.to))) [line.isBlocked, blocked] = [true, blocked + 1];
        return blocked === LINES;
      });
    return { from: eye, lines, blocked };
  }

  let best = fanFrom(aside(from, 0));
  for (const eye of lean && best.blocked && !isApart ? [aside(from, -lean), aside(from, lean)] : []) {
    const leaning = fanFrom(eye);
    if (leaning.blocked < best.blocked && firstStop(ground, from, eye, ANY_WALL) === Infinity) best = leaning;
  }
  return best;
}

/** Cover: whether a low wall crosses the line between two centres within the target's reach, and no nearer to the other. */
export function isBehindLowWall(ground: Ground, from: Place, target: Position, reach: number): boolean {
  const metres = Math.hypot(target.x - from.x, target.y - from.y);
  const least = Math.max(0.5, 1 - Math.max(reach, widthOf(target), lengthOf(target)) / metres);
  const start = { ...target, x: from.x + least * (target.x - from.x), y: from.y + least * (target.y - from.y) };
  let isBehind = false;
  visitWalls(ground, start, target, 0, (wall) => {
    const share = wall.kind === "low" ? crossing(wall, from, target) : Infinity;
    return (isBehind = share !== Infinity && isWithin(least, share));
  });
  return isBehind;
}
