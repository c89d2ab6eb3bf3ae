import { isDocumentId } from "./ids";
import type { Item } from "./state";
import { i18n, type DisplayText } from "./text";

/** A standard item's name in the viewer's language, or the name that a user gave it. */
export const nameOfItem = (item: Pick<Item, "type" | "key" | "name" | "renamed">): DisplayText =>
  item.key && !item.renamed ? i18n(`stock.${item.type}.${item.key}`) : { text: item.name };

export const GONE = i18n("name.gone");

/** How a message names something that was not found: by its key or name, but never by a document id. */
export const nameOfReference = (reference: string): DisplayText =>
  isDocumentId(reference) ? GONE : { text: reference };

/** What a replay file or a macro may call each item: its key, and `pistol2` for a second pistol. */
export function aliasesOf<I extends Item>(items: readonly I[]): [alias: string, item: I][] {
  const counts = new Map<string, number>();
  return items.map((item) => {
    const base = item.key || item.id;
    const count = (counts.get(base) ?? 0) + 1;
    counts.set(base, count);
    return [count > 1 ? `${base}${count}` : base, item];
  });
}

/** By id or alias, never by name. */
export function findItem<I extends Item>(items: readonly I[], reference: string): I | undefined {
  return items.find((item) => item.id === reference) ?? aliasesOf(items).find(([alias]) => alias === reference)?.[1];
}
