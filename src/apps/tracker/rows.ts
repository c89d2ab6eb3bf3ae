import { arrange, morphWhole } from "../morph";

const LEAST_ROW_HEIGHT = 30;
/** How many rows the list may scroll before it is drawn again. */
const SLACK = 5;

/** Which rows may be in seen, and so are drawn in full. */
export interface Sight {
  top: number;
  rows: number;
}

/** The list is about to be scrolled to the present turn, so that row's neighbours count too. */
export const mayShow = ({ top, rows }: Sight, index: number, present: number) =>
  (index >= top - SLACK && index < top + rows + SLACK) || Math.abs(index - present) <= SLACK;

const byKey = (list?: Element | null) =>
  new Map([...(list?.children ?? [])].map((row) => [row.getAttribute("data-key"), row]));

/** Remembers what each row shows, so that a long list costs only the rows that change. */
export class RowList {
  /** The index of the first row in seen. */
  private top = 0;
  private readonly shown = new WeakMap<Element, string>();
  private wanted = new Map<string, string>();

  /** A list in a hidden tab has no height, and may get as much as the window's. */
  seen(list: Element | null | undefined): Sight {
    if (!list) this.top = 0;
    return { top: this.top, rows: Math.ceil((list?.clientHeight || window.innerHeight) / LEAST_ROW_HEIGHT) };
  }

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
