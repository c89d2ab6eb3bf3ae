/** Pixels left free above a window, and below it for Foundry's hotbar. The styles' `above-hotbar` has their sum. */
const MARGIN = { top: 8, bottom: 84 };
/** A window that takes the height of its content is placed so that it can grow to this. */
const GROWN_HEIGHT = 640;

interface Position {
  left?: number | null;
  width?: number | "auto";
  top?: number | null;
  height?: number | "auto";
}

/** Foundry opens a window in the middle, which is where a popped-out tracker may be. */
function leftOfTracker({ left, width }: Position): Position {
  const tracker = ui.combat?.popout?.rendered ? ui.combat.popout.position.left : undefined;
  if (typeof left === "number" || typeof width !== "number" || !tracker || tracker < window.innerWidth / 2) return {};
  return { left: Math.max(0, Math.min((window.innerWidth - width) / 2, tracker - width - MARGIN.top)) };
}

/** Call in `_configureRenderOptions`. A window opens whole, above the hotbar and clear of the tracker, and its user may then move it. */
export function placeNewWindow(
  application: { grownWidth?: number; position: Position; options: { window: { frame?: boolean } } },
  options: { isFirstRender?: boolean; position?: Position },
): void {
  if (!options.isFirstRender || !application.options.window.frame) return;
  const wanted = { ...application.position, ...options.position };
  const room = window.innerHeight - MARGIN.top - MARGIN.bottom;
  const isFixed = typeof wanted.height === "number";
  const height = Math.min(room, isFixed ? Number(wanted.height) : GROWN_HEIGHT);
  const lowest = MARGIN.top + room - height;
  const top = Math.min(wanted.top ?? (MARGIN.top + lowest) / 2, lowest);
  options.position = {
    ...options.position,
    ...leftOfTracker({ ...wanted, width: application.grownWidth ?? wanted.width }),
    top,
    ...(isFixed && { height }),
  };
}
