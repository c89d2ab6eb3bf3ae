/** Pixels left free above a window, and below it for Foundry's hotbar. The styles' `above-hotbar` has their sum. */
const MARGIN = { top: 8, bottom: 84 };
/** A window that takes the height of its content is placed so that it can grow to this. */
const GROWN_HEIGHT = 640;

interface Position {
  top?: number | null;
  height?: number | "auto";
}

/** Call in `_configureRenderOptions`. A window opens whole and above the hotbar, and its user may then move it. */
export function openAboveHotbar(
  application: { position: Position; options: { window: { frame?: boolean } } },
  options: { isFirstRender?: boolean; position?: Position },
): void {
  if (!options.isFirstRender || !application.options.window.frame) return;
  const wanted = { ...application.position, ...options.position };
  const room = window.innerHeight - MARGIN.top - MARGIN.bottom;
  const isFixed = typeof wanted.height === "number";
  const height = Math.min(room, isFixed ? Number(wanted.height) : GROWN_HEIGHT);
  const lowest = MARGIN.top + room - height;
  const top = Math.min(wanted.top ?? (MARGIN.top + lowest) / 2, lowest);
  options.position = { ...options.position, top, ...(isFixed && { height }) };
}
