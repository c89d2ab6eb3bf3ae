import { t } from "../../platform/language";
import type { Soldier } from "../../rules/shared/morale-board";
import { localizeForUser } from "../views";

const CHART = { width: 120, height: 40, margin: 5 };
/** The least range of a chart, so that a small change looks small. */
const MIN_RANGE = 16;

export const signed = (amount: number) => `${amount > 0 ? "+" : ""}${localizeForUser(amount)}`;

const toOneDecimal = (length: number) => Math.round(length * 10) / 10;

/** A soldier's bar, in percent: a segment for the superior's drag on the initial morale, then one for their own changes. */
export function moraleBar({ initial, drag = 0, morale }: Soldier, most: number) {
  const at = (value: number) => toOneDecimal(Math.min(100, Math.max(0, (100 * value) / (most || 1))));
  const segment = (kind: string, from: number, to: number) => ({
    kind,
    tone: to < from ? "bad" : "good",
    left: at(Math.min(from, to)),
    width: toOneDecimal(Math.abs(at(to) - at(from))),
  });
  const segments = [segment("drag", initial, initial + drag), segment("own", initial + drag, morale.value)];
  return { fill: at(morale.value), initial: at(initial), segments: segments.filter(({ width }) => width) };
}

/** The SVG geometry of a soldier's latest changes of morale. */
export function historyChart({ who, initial, history: { from, steps } }: Soldier) {
  const { width, height, margin } = CHART;
  const values = [initial, from, ...steps.map(({ value }) => value)];
  const [low, high] = [Math.min(...values), Math.max(...values)];
  const scale = (height - 2 * margin) / Math.max(MIN_RANGE, high - low);
  const y = (value: number) => toOneDecimal(height / 2 - (value - (low + high) / 2) * scale);
  const points = steps.map(({ event, of, change, value }, index) => ({
    x: toOneDecimal(margin + ((index + 1) * (width - 2 * margin)) / steps.length),
    y: y(value),
    own: of === who,
    tone: change < 0 ? "bad" : "good",
    label:
      of === who
        ? localizeForUser(event)
        : t("board.through", { event: localizeForUser(event), who: localizeForUser({ who: of }) }),
    change: signed(change),
    value,
  }));
  const line = [{ x: margin, y: y(from) }, ...(points.length ? points : [{ x: width - margin, y: y(from) }])];
  return { ...CHART, from, points, initial: y(initial), line: line.map((point) => `${point.x},${point.y}`).join(" ") };
}
