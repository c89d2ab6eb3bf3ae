/** Moving a token: by dragging it along a ruler, with the arrow keys, and back with Ctrl+Z. */
import { renderTemplate } from "../applications/templates";
import { canvas, type Token } from "../game/canvas";
import { CONFIG } from "../game/config";
import { cornerOf, undoLastMove, upToAWall, type Waypoint } from "../documents/movement";
import type { TokenDocument } from "../documents/scene";
import { track } from "../game/activity";
import { type RulerWaypoint, TokenRuler } from "../game/ruler";
import { el } from "./dom";
import { mapLayer, paint, svg } from "./svg";

/** The corner of the square that is some squares from a token's, within the map. */
function squareFrom(token: TokenDocument, right: number, down: number): Waypoint {
  const [{ width, height, grid }, { x, y, elevation }] = [token.parent, cornerOf(token)];
  const snap = (from: number, squares: number, limit: number) =>
    Math.max(0, Math.min(Math.round(from / grid.size + squares) * grid.size, limit - grid.size));
  return { x: snap(x, right, width), y: snap(y, down, height), elevation, action: "walk" };
}

async function rulerFor(token: Token, path: readonly Waypoint[]): Promise<Element[]> {
  const { document: moving } = token;
  const Ruler = CONFIG.Token?.rulerClass ?? TokenRuler;
  const [ruler, { width, height, grid }] = [new Ruler(token), moving.parent];
  const shapes: Node[] = [];
  let last: RulerWaypoint = { ...cornerOf(moving), action: "walk", previous: null, measurement: { distance: 0 } };
  for (const each of path) {
    const [from, to] = [moving.getCenterPoint(last), moving.getCenterPoint(each)];
    const distance = last.measurement.distance + (canvas.grid?.measurePath([from, to]).distance ?? 0);
    last = { ...each, previous: last, measurement: { distance } };
    const [square, line, dot] = [
      ruler._getGridHighlightStyle(last),
      ruler._getSegmentStyle(last),
      ruler._getWaypointStyle(last),
    ];
    shapes.push(
      svg("rect", {
        x: each.x,
        y: each.y,
        width: grid.size,
        height: grid.size,
        fill: paint(square.color, square.alpha),
      }),
      svg("line", {
        x1: from.x,
        y1: from.y,
        x2: to.x,
        y2: to.y,
        stroke: paint(line.color),
        "stroke-width": 2 * line.width,
      }),
      svg("circle", { cx: to.x, cy: to.y, r: 2 * dot.radius, fill: paint(dot.color) }),
    );
  }
  const [context, { x, y }] = [ruler._getWaypointLabelContext(last, {}), moving.getCenterPoint(last)];
  const label = el("div", {
    class: "map-ruler-label",
    style: `left: ${(100 * x) / width}%; top: ${(100 * y) / height}%`,
  });
  if (context && Ruler.WAYPOINT_LABEL_TEMPLATE)
    label.innerHTML = await renderTemplate(Ruler.WAYPOINT_LABEL_TEMPLATE, context);
  return [mapLayer("map-ruler", moving.parent, shapes), label];
}

/** Starts a drag. F adds a waypoint. */
export function startDrag(token: Token, element: HTMLElement) {
  const shown = el("div");
  const listening = new AbortController();
  const corners: Waypoint[] = [];
  let end = squareFrom(token.document, 0, 0);
  element.parentElement?.append(shown);
  addEventListener("keydown", ({ code }) => code === "KeyF" && corners.push(end), { signal: listening.signal });
  function follow(x: number, y: number): void {
    const squarePixels = element.offsetWidth / token.document.width;
    end = squareFrom(token.document, x / squarePixels, y / squarePixels);
  }
  return {
    move(x: number, y: number): void {
      element.style.translate = `${x}px ${y}px`;
      follow(x, y);
      void track(
        rulerFor(token, upToAWall(token.document, [...corners, end])).then((parts) => shown.replaceChildren(...parts)),
      );
    },
    end(x: number, y: number): void {
      follow(x, y);
      listening.abort();
      shown.remove();
      element.style.translate = "";
      element.blur();
      void token.document.move([...corners, end], { method: "dragging" });
    },
  };
}

const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

export function watchMoveKeys(): void {
  addEventListener("keydown", (event) => {
    if (!document.activeElement?.matches("body, .map-token, .map-door")) return;
    if (event.code === "KeyZ" && (event.ctrlKey || event.metaKey)) return void track(undoLastMove());
    const step = ARROWS[event.code];
    for (const { document: token } of step ? (canvas.tokens?.controlled ?? []) : [])
      if (step) void token.move(squareFrom(token, ...step), { method: "keyboard" });
  });
}
