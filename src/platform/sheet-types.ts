import type { Item as RulesItem } from "../rules/state/state";
import { ItemSheet, type ActorSheet } from "./applications";

/** The compiler can't extend a class that is generic in its document, so what all sheets share is typed for actors. */
export type SheetBase = typeof ActorSheet;
export const ItemSheetBase = ItemSheet as unknown as SheetBase;
export const itemShownBy = (sheet: { document: object }) => sheet.document as Item.Implementation;

export const toRulesItem = ({ id, type, name, system }: Item.Implementation) =>
  ({ ...system, id, type, name }) as RulesItem;

export async function addItem(actor: Actor.Implementation, data: object, options = {}) {
  const created = await actor.createEmbeddedDocuments("Item", [data as Item.CreateData], options);
  return created?.[0];
}

export const openSheet = (item: Item.Implementation | undefined) =>
  void (item?.sheet as { render(options: object): unknown } | null | undefined)?.render({ force: true });
