import { notesChange, notesIn } from "../models/notes";
import type { Source } from "../platform/stored";

export type DocumentName = "Actor" | "Item" | "Combat" | "Combatant" | "ChatMessage";

/** For each kind of document that changes, its update, or nothing if this one needs none. */
export type Migration = Partial<Record<DocumentName, (source: Source, uuid: string) => object | undefined>>;

const toFormat2: Migration = {
  /** Stores the actor's uuid in `system.self`, by which a copy is detected, and makes its notes rich text. */
  Actor({ system = {} }, self) {
    // A token whose notes were emptied must not show its base actor's again.
    const hasNotes = self.includes(".Token.") ? "notes" in system : !!system.notes;
    const hasMarks = Array.isArray(system.marks) && system.marks.length > 0;
    if (!hasNotes && !hasMarks) return undefined;
    return { system: { ...(hasMarks && { self }), ...(hasNotes && notesChange(notesIn(system))) } };
  },

  Item: ({ system }) => (system?.notes ? { system: notesChange(notesIn(system)) } : undefined),

  /** An open card of format 1 has written nothing yet. It was declared when it was posted. */
  ChatMessage({ system = {}, timestamp }) {
    if (system.status === "open") return { system: { order: timestamp, changes: [], uses: [], next: [] } };
    if (system.status === "refused") return { system: { order: 0 } };
    return system.status === "committing" ? { system: { writes: system.changes } } : undefined;
  },
};

/** The first takes format 1 to 2, the second 2 to 3, and so on up to `WORLD_FORMAT`. */
export const MIGRATIONS: readonly Migration[] = [toFormat2];
