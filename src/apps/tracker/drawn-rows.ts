/** Remembers what each of the tracker's rows shows, so that only those that have changed are drawn again. */

interface Row {
  key: string;
}

/** What a row was drawn from, and how many elements it had. A module may have added its own since. */
const drawn = new WeakMap<Element, { view: string; size: number }>();

const rowsIn = (tracker?: HTMLElement) =>
  new Map([...(tracker?.querySelectorAll<HTMLElement>(".rows > li") ?? [])].map((row) => [row.dataset.key, row]));

const sizeOf = (row: Element) => row.getElementsByTagName("*").length;

/** The rows for the template. One that is `unchanged` is drawn empty, and the patch leaves the one that is there. */
export function compareRows<R extends Row>(tracker: HTMLElement | undefined, rows: readonly R[]) {
  const shown = rowsIn(tracker);
  return rows.map((row) => {
    const [view, element] = [JSON.stringify(row), shown.get(row.key)];
    const last = element && drawn.get(element);
    return { ...row, view, unchanged: last?.view === view && !!element && last.size === sizeOf(element) };
  });
}

/** Call after a render, before the modules' hooks. */
export function rememberRows(tracker: HTMLElement, rows: readonly (Row & { view: string })[]): void {
  const shown = rowsIn(tracker);
  for (const { key, view } of rows) {
    const element = shown.get(key);
    if (element) drawn.set(element, { view, size: sizeOf(element) });
  }
}
