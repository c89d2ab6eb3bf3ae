/** Where characters are, and what the map says of two of them. */
import type { Play } from "../engine/play";
import { seatOf } from "../shared/vehicles/vehicles";
import type { Id, State } from "../state/state";
import {
  areAdjacent,
  distanceBetween,
  groundDistance,
  isWithin,
  onSameFloor,
  type Place,
  placeAt,
  type Point,
  type Position,
} from "./geometry";
import { fanBetween, LINES, type Spread } from "./sight";
import { BLAST, type Ground, OPEN_GROUND, SIGHT } from "./walls";

/** The ground under a place. */
export const groundAt = (state: State, place: Place | null | undefined): Ground =>
  (place && state.ground?.(place.map)) ?? OPEN_GROUND;

/** Where a character is. An occupant is where the vehicle is. */
export function positionOf(state: State, who: Id): Position | undefined {
  const character = state.find(who);
  return seatOf(state, character)?.vehicle.position ?? character?.position;
}

/** A position as the exchange first found it, since dragging a token may leave no card to take back. */
export const keptPosition = (play: Play, who: Id) =>
  play.keep({ who, key: "position" }, () => positionOf(play, who) ?? null);

export const spreadOf = ({ settings }: State, leans = true): Spread => ({
  target: Number(settings.coverSpreadPercent) / 100,
  lean: leans ? Number(settings.leanPercent) / 100 : 0,
});

/** The lines of fire from one position to another. */
export const linesOfFire = (state: State, from: Position, to: Position) =>
  fanBetween(groundAt(state, from), from, to, SIGHT, spreadOf(state));

export const isInSight = (state: State, from: Position, to: Position) => linesOfFire(state, from, to).blocked < LINES;

/** Whether the map lets one character see another. It does if either is not on it. */
export function canSee(state: State, who: Id, other: Id): boolean {
  const [from, to] = [positionOf(state, who), positionOf(state, other)];
  return !from || !to || from.map !== to.map || isInSight(state, from, to);
}

/** Reach is a few metres between centres, or the next square. */
export const isWithinReach = ({ settings }: State, a: Position, b: Position) =>
  areAdjacent(a, b) || isWithin(distanceBetween(a, b), Number(settings.reachMetres));

/** Nobody reaches through a solid wall. */
export const isWalledOff = (state: State, a: Position, b: Position) =>
  fanBetween(groundAt(state, a), a, b, BLAST, spreadOf(state)).blocked === LINES;

/**
 * The place that a character means by a point. One with no height is as low as the character, or as whoever stands
 * nearest to it.
 */
export function placeMeant(play: Play, who: Id, point: Point, from: Position | null): Place {
  function height(): number {
    const place = placeAt(point, from);
    const others = play.everyone().flatMap(({ id, hidden, position }) => (id !== who && !hidden && position) || []);
    const [nearest] = others
      .filter((other) => onSameFloor(other, place))
      .sort((a, b) => groundDistance(a, place) - groundDistance(b, place));
    return Math.min(from?.z ?? 0, (nearest ?? from)?.z ?? 0);
  }
  return placeAt([point[0], point[1], point[2] ?? play.fromMap({ who, key: "height" }, height, 0)], from);
}
