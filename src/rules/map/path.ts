/** A path is the straight lines between some places. */
import { distanceBetween, isWithin, type Place, placeBetween } from "./geometry";

export type Path = readonly Place[];

/** Each straight line of a path, with the metres that come before it. A path of one place has one of no length. */
export function legsOf(path: Path) {
  let walked = 0;
  return (path.length > 1 ? path.slice(1) : path).map((to, index) => {
    const [from, before] = [path[index] ?? to, walked];
    const metres = distanceBetween(from, to);
    walked += metres;
    return { from, to, metres, before };
  });
}

export const metresOf = (path: Path) => legsOf(path).reduce((sum, { metres }) => sum + metres, 0);

/** The first metres of a path. */
export function firstMetres(path: Path, most: number): Path {
  const legs = legsOf(path);
  const index = legs.findIndex(({ before, metres }) => !isWithin(before + metres, most));
  const last = legs[index];
  if (!last) return path;
  return [...path.slice(0, index + 1), placeBetween(last.from, last.to, Math.max(0, most - last.before) / last.metres)];
}

/** A path is looked at this often, in metres, while it is inside a circle. */
const STEP = 0.25;

/** The places at which a path is inside a circle, in order, each with its metres from the start. */
export function* placesWithin(path: Path, centre: Place, radius: number): Generator<{ place: Place; metres: number }> {
  for (const { from, to, metres, before } of legsOf(path)) {
    const [near, far] = [distanceBetween(from, centre), distanceBetween(to, centre)];
    if (near === Infinity) return;
    // How far along the line its nearest point to the centre is, and how far from the centre.
    const along = metres && (near ** 2 - far ** 2 + metres ** 2) / (2 * metres);
    const off = Math.sqrt(Math.max(0, near ** 2 - along ** 2));
    if (!isWithin(off, radius)) continue;
    const half = Math.sqrt(Math.max(0, radius ** 2 - off ** 2));
    const [enters, leaves] = [Math.max(0, along - half), Math.min(metres, along + half)];
    if (!isWithin(enters, leaves)) continue;
    const steps = Math.ceil(Math.max(0, leaves - enters) / STEP);
    for (let step = 0; step <= steps; step++) {
      const walked = enters + (step && (step * (leaves - enters)) / steps);
      yield { place: placeBetween(from, to, metres && walked / metres), metres: before + walked };
    }
  }
}

export const pathTouches = (path: Path, centre: Place, radius: number) =>
  !placesWithin(path, centre, radius).next().done;
