import { textToHtml } from "../models/notes";
import { withClocks } from "../models/older/documents";
import { statusEffectFor } from "../models/actors/status-effects";
import type { Source } from "../platform/stored";
import { storeConvertedCards } from "./cards";

export type DocumentName = "Actor" | "Item" | "ActiveEffect" | "Combat" | "Combatant" | "ChatMessage";

/**
 * For each kind of document that changes, its update, or nothing if this one needs none. `together` comes first, for
 * documents that must change in one write.
 */
export type Migration = Partial<Record<DocumentName, (source: Source, uuid: string) => object | undefined>> & {
  together?: (format: number) => Promise<void>;
};

const marksIn = ({ system }: Source) => (Array.isArray(system?.marks) ? (system.marks as object[]) : []);

const toFormat2: Migration = {
  /** Stores the actor's uuid in `system.self`, by which a copy is detected. */
  Actor: (source, self) => (marksIn(source).length ? { system: { self } } : undefined),

  /** An open card of format 1 has written nothing yet. It was declared when it was posted. */
  ChatMessage({ system = {}, timestamp }) {
    if (system.status === "open") return { system: { stamp: timestamp, changes: [], next: [] } };
    return system.status === "refused" ? { system: { stamp: 0 } } : undefined;
  },
};

/**
 * Stores the notes as their model has converted them. An unlinked token's own are read as they were stored, and even
 * empty ones hide those of its base actor.
 */
function notesOf({ system = {} }: Source): object | undefined {
  const { notes, description = "" } = system as { notes?: string; description?: string };
  return description || notes !== undefined
    ? { description: description + textToHtml(notes ?? ""), format: 3 }
    : undefined;
}

const toFormat3: Migration = {
  together: storeConvertedCards,

  Actor(source) {
    const [notes, marks] = [notesOf(source), withClocks(marksIn(source))];
    return notes || marks ? { system: { ...notes, ...(marks && { marks }) } } : undefined;
  },

  Item: (source) => notesOf(source) && { system: notesOf(source) },

  /** Format 1 marked its dead with a plain icon. */
  ActiveEffect: ({ _id }) => (_id === statusEffectFor("dead")._id ? { "flags.core.overlay": true } : undefined),
};

/** The first takes format 1 to 2, the second 2 to 3, and so on up to `WORLD_FORMAT`. */
export const MIGRATIONS: readonly Migration[] = [toFormat2, toFormat3];
