import type { Item as RulesItem } from "../rules/state/state";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2, ItemSheetV2 } = foundry.applications.sheets;

/** The mixin's own types are too deep for the compiler, so each base keeps the type of the class that it wraps. */
const withParts = <Base>(base: Base) => (HandlebarsApplicationMixin as unknown as (base: Base) => Base)(base);

export const Application = withParts(ApplicationV2);
export const ActorSheet = withParts(ActorSheetV2);
const ItemSheet = withParts(ItemSheetV2);

/** Redraws some parts of an open application, an option that the mixin adds. */
export const renderParts = (application: { render(options: object): unknown }, parts: string[]) =>
  void application.render({ parts });

export const templatePath = (name: string) => `systems/asalto/templates/${name}.hbs`;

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

export type SidebarTab = "chat" | "combat" | "actors";

/** Brings a tab of Foundry's sidebar into sight. */
export function showTab(tab: SidebarTab): void {
  ui.sidebar?.changeTab(tab, "primary");
  if (!ui.sidebar?.expanded) ui.sidebar?.expand();
}
