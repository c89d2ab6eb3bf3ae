/** A map as squares, each with the steps that its walls allow. */
import { clamp } from "../engine/apply";
import { EPSILON, groundDistance, type Place, placeAt, placeBetween, type Position, widthOf } from "./geometry";
import { type Box, crossing, extentOf, type Ground, MOVEMENT, type Wall, wallsIn } from "./walls";

/** The eight steps from a square. The opposite of each is four further on. */
const ACROSS = [1, 1, 0, -1, -1, -1, 0, 1];
const DOWN = [0, 1, 1, 1, 0, -1, -1, -1];
export const WAYS_OUT = ACROSS.length;

/** In squares: the room round those who move, the farthest that a grid goes from them, and what its edges are rounded to. */
const [MARGIN, MOST, BLOCK] = [32, 224, 32];

/** A long wall is laid in pieces of this many squares, so that a diagonal one doesn't cover the whole map. */
const PIECE = 4;

/** A square is known by its number, counted along the rows. */
export class Grid {
  readonly size: number;
  /** For each square, a bit for each step that can be taken from it. */
  private readonly exits: Uint8Array;
  /** What each step adds to a square's number. */
  readonly offsets: readonly number[];

  constructor(
    /** The centre of the first square. */
    private readonly origin: Place,
    readonly step: number,
    private readonly columns: number,
    private readonly rows: number,
  ) {
    this.size = columns * rows;
    this.offsets = ACROSS.map((across, way) => across + (DOWN[way] ?? 0) * columns);
    this.exits = new Uint8Array(this.size).fill(0xff);
    const shut = (square: number, ways: number) => (this.exits[square] = (this.exits[square] ?? 0) & ~ways);
    for (let row = 0; row < rows; row++) {
      shut(row * columns, 0b00111000);
      shut((row + 1) * columns - 1, 0b10000011);
    }
    for (let column = 0; column < columns; column++) {
      shut(column, 0b11100000);
      shut(this.size - 1 - column, 0b00001110);
    }
  }

  canStep = (square: number, way: number) => !!((this.exits[square] ?? 0) & (1 << way));

  placeOf(square: number): Place {
    const { x, y } = this.origin;
    return { x: x + (square % this.columns) * this.step, y: y + Math.floor(square / this.columns) * this.step };
  }

  /** The steps between two squares on open ground, where a diagonal one counts for more. */
  stepsBetween(a: number, b: number): number {
    const across = Math.abs((a % this.columns) - (b % this.columns));
    const down = Math.abs(Math.floor(a / this.columns) - Math.floor(b / this.columns));
    return Math.max(across, down) + (Math.SQRT2 - 1) * Math.min(across, down);
  }

  /** The squares whose centres are in a box. A box that is off the grid has those at the nearest edge. */
  squaresIn([left, top, right, bottom]: Box): number[] {
    const { origin, step, columns, rows } = this;
    const within = (index: number, count: number) => clamp(index, { min: 0, max: count - 1 });
    const [first, last] = [Math.ceil((left - origin.x) / step), Math.floor((right - origin.x) / step)];
    const lowest = within(Math.floor((bottom - origin.y) / step), rows);
    const squares: number[] = [];
    for (let row = within(Math.ceil((top - origin.y) / step), rows); row <= lowest; row++)
      for (let column = within(first, columns); column <= within(last, columns); column++)
        squares.push(row * columns + column);
    return squares;
  }

  /** Shuts each step that meets a wall. */
  addWall(wall: Wall): void {
    const [from, to] = [placeAt(wall.from), placeAt(wall.to)];
    const pieces = Math.min(this.size, Math.ceil(groundDistance(from, to) / (PIECE * this.step)));
    const [end, near] = [{ x: 0, y: 0 }, this.step + EPSILON];
    for (let piece = 0; piece < pieces; piece++) {
      const [a, b] = [placeBetween(from, to, piece / pieces), placeBetween(from, to, (piece + 1) / pieces)];
      const box = [
        Math.min(a.x, b.x) - near,
        Math.min(a.y, b.y) - near,
        Math.max(a.x, b.x) + near,
        Math.max(a.y, b.y) + near,
      ] as const;
      for (const square of this.squaresIn(box)) {
        const start = this.placeOf(square);
        for (let way = 0; way < WAYS_OUT; way++) {
          end.x = start.x + (ACROSS[way] ?? 0) * this.step;
          end.y = start.y + (DOWN[way] ?? 0) * this.step;
          if (crossing(wall, start, end) !== Infinity) this.exits[square] = (this.exits[square] ?? 0) & ~(1 << way);
        }
      }
    }
  }
}

/** The first and the last square of a grid along one axis, counted from the square at `phase`. */
function span(step: number, phase: number, own: number, wanted: readonly number[], edges: readonly number[]) {
  const indexOf = (metres: number) => (metres - phase) / step;
  const [low, high] = [Math.min(...wanted.map(indexOf)) - MARGIN, Math.max(...wanted.map(indexOf)) + MARGIN];
  const first = Math.floor(Math.max(low, indexOf(own) - MOST) / BLOCK) * BLOCK;
  const last = Math.ceil(Math.min(high, indexOf(own) + MOST) / BLOCK) * BLOCK;
  const [start = -Infinity, end = Infinity] = edges.map(indexOf);
  const isOutside = indexOf(own) <= start || indexOf(own) >= end || end - start < 1;
  return isOutside
    ? [first, last]
    : [Math.max(first, Math.floor(start + EPSILON) + 1), Math.min(last, Math.ceil(end - EPSILON) - 1)];
}

const KEPT = 8;
const grids = new WeakMap<Ground, Map<string, Grid>>();

/**
 * The grid on which a token goes among some places. Its squares are as wide as the token, and lie as the square of
 * `anchor` does, so a token that is on the scene's own grid stays on it.
 */
export function gridFor(ground: Ground, token: Position, places: readonly Place[], anchor: Place = token): Grid {
  const step = Math.max(1, widthOf(token));
  const [walls, { bounds }] = [extentOf(ground), ground];
  const [[x = 0, columns = 1], [y = 0, rows = 1]] = (["x", "y"] as const).map((axis, index) => {
    const phase = (Math.abs(Math.round((2 * anchor[axis]) / step) % 2) * step) / 2;
    const sides = (box?: Box) => (box ? [box[index] ?? 0, box[index + 2] ?? 0] : []);
    const wanted = [token[axis], ...places.map((place) => place[axis]), ...sides(walls)];
    const [first = 0, last = 0] = span(step, phase, token[axis], wanted, sides(bounds));
    return [phase + first * step, Math.max(1, last - first + 1)];
  }) as [number[], number[]];

  const [key, known] = [[x, y, columns, rows, step, token.level].join(), grids.get(ground) ?? new Map<string, Grid>()];
  let grid = known.get(key);
  if (!grid) {
    grid = new Grid({ x, y }, step, columns, rows);
    for (const wall of wallsIn(ground, [x, y, x + columns * step, y + rows * step], token.level))
      if (MOVEMENT[wall.kind]) grid.addWall(wall);
    grids.set(ground, new Map([...[...known].slice(1 - KEPT), [key, grid]]));
  }
  return grid;
}
