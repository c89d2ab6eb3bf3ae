import { textToHtml } from "../notes";

/** The `migrateData` of actors and items. Plain `system.notes` of formats 1 and 2 join the end of `system.description`. */
export function convertNotes<Source extends object>(source: Source): Source {
  const { notes, description = "", format } = source as { notes?: unknown; description?: string; format?: number };
  if (notes && typeof notes === "string" && !format)
    Object.assign(source, { description: description + textToHtml(notes) });
  Reflect.deleteProperty(source, "notes");
  return source;
}

import { withClock } from "../../rules/state/time";

/** An actor's marks with a clock on each timed one, which format 1 didn't have. Undefined if none lacks it. */
export function withClocks(marks: readonly object[]): object[] | undefined {
  const converted = marks.map((mark) => withClock(mark, game.time.worldTime));
  return converted.some((mark, index) => mark !== marks[index]) ? converted : undefined;
}
