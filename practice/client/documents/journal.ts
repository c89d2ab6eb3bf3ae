import type { Source } from "../../common/protocol";
import { JournalSheet } from "../applications/journal-sheet";
import { Collection } from "../data/collection";

export interface Page {
  id: string;
  name: string;
  text: { content: string };
  title?: { show?: boolean; level?: number };
}

type PageSource = Omit<Page, "id"> & { _id: string; sort?: number };

/** Read-only, and only ever in a compendium. */
export class JournalEntry {
  readonly documentName = "JournalEntry";
  readonly id: string;
  readonly name: string;
  readonly pages = new Collection<Page>();
  readonly sheet: JournalSheet;

  constructor(source: Source) {
    this.id = source._id;
    this.name = String(source.name);
    const pages = (source.pages as PageSource[]).toSorted((a, b) => (a.sort ?? 0) - (b.sort ?? 0));
    for (const page of pages) this.pages.set(page._id, { ...page, id: page._id });
    this.sheet = new JournalSheet(this);
  }
}
