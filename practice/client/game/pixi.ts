import { missing, strict } from "./strict";

/** The little of PIXI that the system uses: shapes on the token layer, and clicks on the stage. */

export interface Shape {
  kind: "circle" | "polygon" | "line";
  /** A circle's x, y and radius, or the x and y of each corner. */
  numbers: number[];
  line: { colour: number; alpha: number };
  fill: { colour: number; alpha: number };
}

const NO_PAINT = { colour: 0, alpha: 0 };

/** What has been added to the token layer since the canvas was drawn. */
export const layerChildren = new Set<Graphics>();

let onDraw: (() => void) | undefined;
export const whenShapesChange = (listener: () => void) => void (onDraw = listener);

export class Graphics {
  eventMode = "auto";
  _shapes: Shape[] = [];
  _pen: number[] = [];
  _line = NO_PAINT;
  _fill = NO_PAINT;

  constructor() {
    return strict("PIXI.Graphics", this);
  }

  clear(): this {
    this._shapes = [];
    this._line = this._fill = NO_PAINT;
    onDraw?.();
    return this;
  }

  lineStyle(_width: number, colour: number, alpha: number): this {
    this._line = { colour, alpha };
    return this;
  }

  beginFill(colour: number, alpha: number): this {
    this._fill = { colour, alpha };
    return this;
  }

  endFill(): this {
    this._fill = NO_PAINT;
    return this;
  }

  drawCircle(x: number, y: number, radius: number): this {
    return this._add("circle", [x, y, radius]);
  }

  drawPolygon(corners: number[]): this {
    return this._add("polygon", corners);
  }

  moveTo(x: number, y: number): this {
    this._pen = [x, y];
    return this;
  }

  lineTo(x: number, y: number): this {
    return this._add("line", [...this._pen, x, y]).moveTo(x, y);
  }

  _add(kind: Shape["kind"], numbers: number[]): this {
    this._shapes.push({ kind, numbers, line: this._line, fill: this._fill });
    onDraw?.();
    return this;
  }
}

type Listener = (event: object) => void;
const listeners = new Set<Listener>();
const requireKnown = (type: string) => type === "mousedown" || missing(`the stage's event ${type}`);

export const stage = strict("canvas.stage", {
  on: (type: string, listener: Listener): void => void (requireKnown(type) && listeners.add(listener)),
  off: (type: string, listener: Listener): void => void (requireKnown(type) && listeners.delete(listener)),
});

/** A press of the main button, at these pixels of the scene. */
export function pressStage(x: number, y: number): void {
  const event = strict("event", { data: strict("event.data", { getLocalPosition: () => ({ x, y }) }) });
  for (const listener of [...listeners]) listener(event);
}
