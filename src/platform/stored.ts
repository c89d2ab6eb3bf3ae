/** The world's documents and compendia, as far as a migration needs to know them. */

/** A document's stored data. An unlinked token's actor has only the fields in which it differs from its base. */
export interface Source {
  _id?: string;
  type?: string;
  timestamp?: number;
  system?: Readonly<Record<string, unknown>>;
  flags?: { asalto?: { format?: number } };
}

export interface StoredDocument {
  id: string;
  uuid: string;
  type?: string;
  documentName: string;
  toObject(): Source;
  update(data: object, options: object): Promise<unknown>;
}

export interface StoredParent extends StoredDocument {
  items: Iterable<StoredDocument>;
  effects: Iterable<StoredDocument>;
  combatants: Iterable<StoredDocument>;
  tokens: Iterable<StoredToken>;
}

export interface StoredToken {
  actorLink: boolean;
  actor: StoredParent | null;
  toObject(): { delta?: (Source & { items?: Source[]; effects?: Source[] }) | null };
}

interface Pack {
  collection: string;
  locked: boolean;
  metadata: { packageType?: string; type: string };
  configure(configuration: { locked: boolean }): Promise<unknown>;
  getDocuments(): Promise<StoredParent[]>;
}

type World = Record<"scenes" | "actors" | "items" | "combats" | "messages", Iterable<StoredParent>> & {
  packs: Iterable<Pack>;
};

export const storedWorld = () => game as unknown as World;
