import { Document } from "./document";
import { ArrayField, type Fields } from "../data/fields";
import { number, text } from "./schema";
import { state } from "../game/state";

export interface Pixels {
  x: number;
  y: number;
}

const NORMAL = 20;

export class Wall extends Document {
  static override documentName = "Wall" as const;
  declare c: [number, number, number, number];
  declare move: number;
  declare sight: number;
  declare door: number;
  declare ds: number;
  declare dir: number;
  declare levels?: string[];

  static override defineSchema(): Fields {
    return {
      ...super.defineSchema(),
      c: new ArrayField(number(0)),
      move: number(NORMAL),
      sight: number(NORMAL),
      door: number(0),
      ds: number(0),
      dir: number(0),
      ...(state.generation === 14 && { levels: new ArrayField(text()) }),
    };
  }

  get _isOpen(): boolean {
    return this.door > 0 && this.ds === 1;
  }

  /** Whether it stops something on a floor from going straight from one point to another. */
  _stops(what: "move" | "sight", from: Pixels, to: Pixels, level?: string | null): boolean {
    const [a, b] = [0, 2].map((at) => ({ x: this.c[at] ?? 0, y: this.c[at + 1] ?? 0 })) as [Pixels, Pixels];
    const side = (p: Pixels, q: Pixels, r: Pixels) => Math.sign((q.x - p.x) * (r.y - p.y) - (q.y - p.y) * (r.x - p.x));
    const start = side(a, b, from);
    const isThere = !level || !this.levels?.length || this.levels.includes(level);
    const faces = start !== 0 && [start, -1, 1][this.dir] === start;
    const crosses = side(a, b, to) !== start && side(from, to, a) !== side(from, to, b);
    return this[what] === NORMAL && !this._isOpen && isThere && faces && crosses;
  }
}
