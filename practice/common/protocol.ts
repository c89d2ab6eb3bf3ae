import type { Guesses } from "./guesses";
import type { Data } from "./objects";

/** Where each kind of document is kept, in the world or in its parent. */
export const COLLECTIONS = {
  User: "users",
  Actor: "actors",
  Item: "items",
  Scene: "scenes",
  Combat: "combats",
  ChatMessage: "messages",
  Macro: "macros",
  JournalEntry: "journal",
  ActiveEffect: "effects",
  Token: "tokens",
  Wall: "walls",
  Combatant: "combatants",
} as const;
export type DocumentName = keyof typeof COLLECTIONS;

/** In the order in which they are built, since later ones refer to earlier ones. */
export const WORLD_DOCUMENTS = [
  "User",
  "Actor",
  "Item",
  "Scene",
  "Combat",
  "ChatMessage",
  "Macro",
  "JournalEntry",
] as const;
export type WorldDocumentName = (typeof WORLD_DOCUMENTS)[number];
export type WorldCollection = (typeof COLLECTIONS)[WorldDocumentName];

export const EMBEDDED: Partial<Record<DocumentName, DocumentName[]>> = {
  Actor: ["Item", "ActiveEffect"],
  Scene: ["Token", "Wall"],
  Combat: ["Combatant"],
};

export const TIME_SETTING = "core.time";

export type Source = Data & { _id: string };
export type World = Record<WorldCollection, Source[]> & { title: string; settings: Data };

export interface Write {
  action: "create" | "update" | "delete";
  type: DocumentName;
  /** The parent's uuid. An unlinked token is the parent of its own actor. */
  parent: string | null;
  data: Source[];
  options: Data;
}

export type Change = { kind: "write"; write: Write } | { kind: "setting"; key: string; value: unknown };
export type ClientRequest = Change | { kind: "reset" } | { kind: "ping" };

/** What the server sends to a client. */
export type ServerMessage =
  | (Change & { userId: string })
  | { kind: "welcome"; world: World; userId: string; online: string[] }
  | { kind: "presence"; userId: string; active: boolean }
  | { kind: "reply"; id: number; error?: string }
  | { kind: "reset" };

export interface TableInfo {
  system: string;
  generation: 13 | 14;
  guesses: Guesses;
  worlds: { id: string; title: string; seats: string[] }[];
}
