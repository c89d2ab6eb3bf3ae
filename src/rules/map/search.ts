/** The shortest way over a grid to the nearest square of some kind. */
import { aStar } from "ngraph.path";
import { type Grid, WAYS_OUT } from "./grid";

/** Where a way may go. */
export interface Search {
  grid: Grid;
  start: number;
  /** A way may end on one of these, but doesn't cross it. */
  avoided: ReadonlySet<number>;
}

/**
 * Visits the squares that can be reached, fewest steps first, until `visit` has lowered the most steps to those taken.
 * Gives each one's steps plus one. It is what tells at once that there is no way.
 */
export function flood(
  { grid, start, avoided }: Search,
  most: number,
  visit: (square: number, steps: number) => number,
) {
  const [reached, queue, { offsets }] = [new Uint32Array(grid.size), [start], grid];
  reached[start] = 1;
  // An array's loop reaches what is added to it.
  for (const square of queue) {
    const steps = reached[square] ?? 0;
    most = Math.min(most, visit(square, steps - 1));
    if (steps > most || (square !== start && avoided.has(square))) continue;
    for (let way = 0; way < WAYS_OUT; way++) {
      const next = square + (offsets[way] ?? 0);
      if (!grid.canStep(square, way) || reached[next]) continue;
      reached[next] = steps + 1;
      queue.push(next);
    }
  }
  return reached;
}

const notes = new WeakMap<Grid, Map<string, Uint8Array>>();
const KEPT = 4;

/** A byte for each square, under a key. A squad's members make the same searches, and share what they have found. */
export function notesOn(grid: Grid, key: string): Uint8Array {
  const known = notes.get(grid) ?? new Map<string, Uint8Array>();
  const own = known.get(key) ?? new Uint8Array(grid.size);
  if (!known.has(key)) notes.set(grid, new Map([...[...known].slice(1 - KEPT), [key, own]]));
  return own;
}

/** The node that is linked to every goal, so that one search finds the nearest. */
const GOALS = -1;

/** The squares from the start to the nearest goal within so many steps, or undefined if there is none. */
export function squaresTo(
  search: Search,
  isGoal: (square: number) => boolean,
  most = Infinity,
  onFailure?: (reached: Uint32Array) => void,
): number[] | undefined {
  const { grid, start, avoided } = search;
  const goals: number[] = [];
  // A goal that takes more steps may still be nearer, if they are straight ones.
  const reached = flood(search, most, (square, steps) =>
    isGoal(square) && goals.push(square) ? Math.floor(steps * Math.SQRT2) : Infinity,
  );
  if (!goals.length) return void onFailure?.(reached);

  // The search goes backwards, since the flood has told how far each square is from the start at least.
  const nodes = new Map<number, { id: number }>();
  const getNode = (id: number) => nodes.get(id) ?? nodes.set(id, { id }).get(id);
  function forEachLinkedNode(square: number, link: (node: unknown, steps: number) => void): void {
    if (square === GOALS) return goals.forEach((goal) => link(getNode(goal), 0));
    grid.offsets.forEach((offset, way) => {
      const from = square - offset;
      if (reached[from] && grid.canStep(from, way) && (from === start || !avoided.has(from)))
        link(getNode(from), way % 2 ? Math.SQRT2 : 1);
    });
  }
  const finder = aStar(
    { getNode, forEachLinkedNode },
    {
      distance: (_from, _to, steps) => steps as number,
      heuristic: ({ id }: { id: number }) =>
        id === GOALS ? 0 : Math.max((reached[id] ?? 0) - 1, grid.stepsBetween(id, start)),
    },
  );
  return (finder.find(GOALS, start) as { id: number }[]).slice(0, -1).map(({ id }) => id);
}
