import { arrange, morphWhole } from "../morph";

const LEAST_ROW_HEIGHT = 30;
/** How many rows the list may scroll before it is drawn again. */
const SLACK = 5;

/** How many rows on each side of the top of the list, and of the present turn, are drawn in full. */
export const reach = () => Math.ceil(window.innerHeight / LEAST_ROW_HEIGHT) + SLACK;

const byKey = (list?: Element | null) =>
  new Map([...(list?.children ?? [])].map((row) => [row.getAttribute("data-key"), row]));

/** Remembers what each row shows, so that a long list costs only the rows that change. */
export class RowList {
  /** The index of the first row in sight. */
  top = 0;
  private readonly shown = new WeakMap<Element, string>();
  private wanted = new Map<string, string>();

  /** Of the rows that the list should have, those that the template must draw. */
  changed<Row extends { key: string }>(list: Element | null | undefined, rows: readonly Row[]): Row[] {
    const old = byKey(list);
    this.wanted = new Map(rows.map((row) => [row.key, JSON.stringify(row)]));
    return rows.filter(({ key }) => {
      const kept = old.get(key);
      return !kept || this.shown.get(kept) !== this.wanted.get(key);
    });
  }

  /** Puts the rows that were drawn among those that stay. */
  patch(list: Element, drawn: Element): void {
    const [old, fresh] = [byKey(list), byKey(drawn)];
    const rows = [...this.wanted].flatMap(([key, view]) => {
      const [kept, redrawn] = [old.get(key), fresh.get(key)];
      if (kept && redrawn) morphWhole(kept, redrawn);
      const row = kept ?? redrawn;
      if (row) this.shown.set(row, view);
      return row ?? [];
    });
    arrange(list, rows);
  }

  /** Whether the list has scrolled far enough to need drawing again. */
  follow(list: Element): boolean {
    const edge = list.getBoundingClientRect().top;
    const top = [...list.children].findIndex((row) => row.getBoundingClientRect().bottom > edge);
    const far = Math.abs(top - this.top) >= SLACK;
    if (far) this.top = top;
    return far;
  }
}
