const MARGIN = 6;
const KEPT_CLEAR = "#combat-popout, .asalto-dialog, #sidebar, #hotbar";

function overlapArea(selector: string, left: number, top: number, { offsetWidth, offsetHeight }: HTMLElement): number {
  let area = 0;
  for (const element of document.querySelectorAll(selector)) {
    const box = element.getBoundingClientRect();
    const across = Math.min(box.right, left + offsetWidth) - Math.max(box.left, left);
    const down = Math.min(box.bottom, top + offsetHeight) - Math.max(box.top, top);
    area += Math.max(0, across) * Math.max(0, down);
  }
  return area;
}

/** Puts the panel at the foot of the screen or, if something that the fight needs is there, where it is least in the way. */
export function positionGuide(panel: HTMLElement): void {
  const [right, foot] = [innerWidth - panel.offsetWidth - MARGIN, innerHeight - panel.offsetHeight - MARGIN];
  const spots = [right / 2, MARGIN, right].flatMap((left) =>
    [foot, MARGIN].map((top) => ({ left, top, cost: overlapArea(KEPT_CLEAR, left, top, panel) })),
  );
  const { left, top } = spots.reduce((best, spot) => (spot.cost < best.cost ? spot : best));
  Object.assign(panel.style, { left: `${Math.round(left)}px`, top: `${top}px` });
}
