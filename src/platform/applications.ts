const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2, ItemSheetV2 } = foundry.applications.sheets;

/** The mixin's own types are too deep for the compiler, so each base keeps the type of the class that it wraps. */
const withParts = <Base>(base: Base) => (HandlebarsApplicationMixin as unknown as (base: Base) => Base)(base);

export const Application = withParts(ApplicationV2);
export const ActorSheet = withParts(ActorSheetV2);
export const ItemSheet = withParts(ItemSheetV2);

/** Redraws some parts of an open application, an option that the mixin adds. */
export const renderParts = (application: { render(options: object): unknown }, parts: string[]) =>
  void application.render({ parts });

export const templatePath = (name: string) => `systems/asalto/templates/${name}.hbs`;
