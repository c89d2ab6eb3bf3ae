import { textToHtml } from "../notes";

/** The `migrateData` of actors and items. Plain `system.notes` of formats 1 and 2 join the end of `system.description`. */
export function convertNotes<Source extends object>(source: Source): Source {
  const { notes, description = "", format } = source as { notes?: unknown; description?: string; format?: number };
  if (notes && typeof notes === "string" && !format)
    Object.assign(source, { description: description + textToHtml(notes) });
  Reflect.deleteProperty(source, "notes");
  return source;
}
