/** What the map says of a shot: how far it is, and what the walls do to it. */
import type { Play } from "../engine/play";
import { distanceBetween, onSameFloor, type Place, type Position, toTenths } from "../map/geometry";
import { groundAt, linesOfFire, positionOf } from "../map/places";
import { type Fan, isBehindLowWall, LINES } from "../map/sight";
import type { Ground } from "../map/walls";
import type { Id, State } from "../state/state";
import { metresOfChase } from "./vehicles/chases";

/** What stands between two places. Whatever is left out is nothing. */
export interface Obstacles {
  /** How many of the five lines are blocked. */
  lines?: number;
  /** The target is behind a low wall. */
  low?: boolean;
}

export interface Shot extends Obstacles {
  metres?: number;
}

/** `fan` has the lines from the shooter, or from the point of a blast. */
export function obstaclesIn(state: State, ground: Ground, from: Place, target: Position, { blocked }: Fan): Obstacles {
  const low = blocked < LINES && isBehindLowWall(ground, from, target, Number(state.settings.reachMetres));
  return { ...(blocked && { lines: blocked }), ...(low && { low }) };
}

/** Metres from one character to another, to a tenth: those of their chase, or else the map's. */
export function rangeBetween(state: State, by: Id, at: Id): number | undefined {
  const [from, to] = [positionOf(state, by), positionOf(state, at)];
  return (
    metresOfChase(state, by, at) ??
    (from && to && onSameFloor(from, to) ? toTenths(distanceBetween(from, to)) : undefined)
  );
}

/** In a chase the tokens don't say where the two are, and nor do tokens on different maps. */
export function positionsOfShot(state: State, by: Id, at: Id): [from: Position, to: Position] | undefined {
  const [from, to] = [positionOf(state, by), positionOf(state, at)];
  return from && to && from.map === to.map && metresOfChase(state, by, at) === undefined ? [from, to] : undefined;
}

export function obstaclesBetween(state: State, by: Id, at: Id): Obstacles {
  const [from, to] = positionsOfShot(state, by, at) ?? [];
  return from && to ? obstaclesIn(state, groundAt(state, from), from, to, linesOfFire(state, from, to)) : {};
}

export const hasLineOfFire = ({ lines }: Obstacles) => lines !== LINES;

/** A shot as the exchange first found it, at the range that its intent gives, if any. It refuses one with no line of fire. */
export function planShotOnMap(play: Play, by: Id, who: Id, given?: number | null): Shot {
  function read(): Shot {
    const metres = typeof given === "number" ? undefined : rangeBetween(play, by, who);
    return { ...obstaclesBetween(play, by, who), ...(metres !== undefined && { metres }) };
  }
  const shot = play.fromMap({ who, key: "sight" }, read, {});
  if (!hasLineOfFire(shot)) play.forbid("map.refused.noLine", { who: { who } });
  return { ...shot, metres: given ?? shot.metres };
}
