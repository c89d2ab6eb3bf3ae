import type { Area, Place, Point } from "../rules/map/geometry";
import { metresPerPixel } from "./positions";

/** Picking a point on Foundry's canvas, and drawing circles on it. The rules never read what is drawn. */

/** The scene in view, and the metres in one of its pixels. */
function viewedMap() {
  const scene = canvas?.ready ? canvas.scene : undefined;
  const scale = scene && metresPerPixel(scene);
  return scene && scale ? { map: scene.id, scale } : undefined;
}

export const isInView = ({ map }: Place) => map !== undefined && viewedMap()?.map === map;

/** Reports each click on the map of a place. Gives the function that stops it. */
export function watchMapClicks(near: Place, onPoint: (point: Point) => void): () => void {
  const stage = isInView(near) ? canvas?.stage : undefined;
  function onClick(event: PIXI.FederatedPointerEvent): void {
    const [viewed, layer] = [viewedMap(), canvas?.tokens];
    if (!viewed || !layer || !isInView(near)) return;
    const { x, y } = event.data.getLocalPosition(layer);
    const inTenths = (pixels: number) => Math.round(pixels * viewed.scale * 10) / 10;
    onPoint([inTenths(x), inTenths(y)]);
  }
  stage?.on("mousedown", onClick);
  return () => void stage?.off("mousedown", onClick);
}

let drawing: PIXI.Graphics | undefined;

/** Call when the canvas has been drawn anew, which destroys what was on it. */
export const forgetDrawing = () => void (drawing = undefined);

const [LINE_PIXELS, LINE_ALPHA, FILL_ALPHA] = [3, 0.9, 0.14];

/** Draws these areas in place of the last ones, for this user alone. A failure is only logged. */
export function drawAreas(areas: readonly (Area & { colour: number })[]): void {
  try {
    const [viewed, shown] = [viewedMap(), areas.filter(isInView)];
    drawing?.clear();
    if (!viewed || !shown.length) return;
    drawing ??= canvas?.tokens?.addChild(Object.assign(new PIXI.Graphics(), { eventMode: "none" as const }));
    for (const { x, y, radii, colour } of shown) {
      for (const radius of radii) {
        drawing
          ?.lineStyle(LINE_PIXELS, colour, LINE_ALPHA)
          .beginFill(colour, FILL_ALPHA)
          .drawCircle(x / viewed.scale, y / viewed.scale, radius / viewed.scale)
          .endFill();
      }
    }
  } catch (error) {
    forgetDrawing();
    console.warn(error);
  }
}
