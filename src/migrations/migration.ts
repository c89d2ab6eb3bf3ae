import type { Source } from "../platform/stored";

export type Kind = "Actor" | "Item" | "Combat" | "Combatant" | "ChatMessage";

/** For each kind of document that changes, its update, or nothing if this one needs none. */
export type Migration = Partial<Record<Kind, (source: Source) => object | undefined>>;

/** The first takes format 1 to 2, the second 2 to 3, and so on up to `FORMAT`. */
export const MIGRATIONS: readonly Migration[] = [];
