import { escapeHtml } from "../../rules/state/text";

/** A line for each soldier's morale, as an SVG picture. */

export interface Curve {
  name: string;
  /** The morale at the start, and after each event. */
  values: readonly number[];
}

const [WIDTH, HEIGHT] = [600, 240];
const MARGIN = { left: 36, right: 130, top: 14, bottom: 26 };
const INKS = ["#1f4e79", "#a3311f", "#3f6212", "#6b3fa0", "#8a5a00", "#0f6b6b"];
const DASHES = ["none", "7 3", "2 3"];
const STEP = 10;
const LABEL_HEIGHT = 14;
const MAX_NAME = 14;

export function plotOf(curves: readonly Curve[]): string {
  const all = curves.flatMap(({ values }) => values);
  const [low, high] = [
    Math.floor((Math.min(...all) - 1) / STEP) * STEP,
    Math.ceil((Math.max(...all) + 1) / STEP) * STEP,
  ];
  const last = Math.max(1, ...curves.map(({ values }) => values.length - 1));
  const x = (index: number) => Math.round(MARGIN.left + (index * (WIDTH - MARGIN.left - MARGIN.right)) / last);
  const y = (value: number) =>
    Math.round(MARGIN.top + ((high - value) * (HEIGHT - MARGIN.top - MARGIN.bottom)) / (high - low));

  const levels = Array.from({ length: (high - low) / STEP + 1 }, (_, index) => low + index * STEP).map(
    (value) =>
      `<path d="M${x(0)} ${y(value)}H${x(last)}" stroke="#d6cba9"/><text x="${x(0) - 6}" y="${y(value) + 4}" text-anchor="end">${value}</text>`,
  );
  const ticks = Array.from({ length: last + 1 }, (_, index) => index)
    .filter((index) => index % Math.ceil(last / 20) === 0)
    .map((index) => `<text x="${x(index)}" y="${HEIGHT - 8}" text-anchor="middle">${index}</text>`);

  // From the top down, so that each label can keep clear of the one above.
  let floor = 0;
  const lines = curves
    .toSorted((a, b) => (b.values.at(-1) ?? 0) - (a.values.at(-1) ?? 0))
    .map(({ name, values }, index) => {
      const [ink, end] = [INKS[index % INKS.length], values.at(-1) ?? 0];
      const points = (values.length > 1 ? values : [end, end]).map((value, at) => [x(at), y(value)]);
      floor = Math.max(floor + LABEL_HEIGHT, y(end) + 4);
      return [
        `<polyline points="${points.join(" ")}" fill="none" stroke="${ink}" stroke-width="2.5" stroke-dasharray="${DASHES[index % DASHES.length]}"/>`,
        ...points.map(([cx, cy]) => `<circle cx="${cx}" cy="${cy}" r="3.5" fill="${ink}"/>`),
        `<text x="${x(last) + 10}" y="${floor}" fill="${ink}" font-weight="bold">${end} ${escapeHtml([...name].slice(0, MAX_NAME).join(""))}</text>`,
      ].join("");
    });
  const height = Math.max(HEIGHT, floor + LABEL_HEIGHT);
  const frame = `xmlns="http://www.w3.org/2000/svg" width="${WIDTH}" height="${height}" font-family="monospace" font-size="12" fill="#4a4330"`;
  return `<svg ${frame}><rect width="100%" height="100%" fill="#f7efd8"/>${[...levels, ...ticks, ...lines].join("")}</svg>`;
}
