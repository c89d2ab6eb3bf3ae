import { COLLECTIONS, WORLD_DOCUMENTS, type DocumentName } from "../../common/protocol";
import { splitUuid } from "../../common/world";
import type { Collection } from "../data/collection";
import { collections } from "../game/state";
import type { Document } from "./document";
import type { TokenDocument } from "./scene";

export function worldCollection(type: DocumentName): Collection<Document> | undefined {
  const name = WORLD_DOCUMENTS.find((known) => known === type);
  return name && collections[COLLECTIONS[name]];
}

export function findDocument(parent: Document | null, type: DocumentName, id: string): Document | undefined {
  if (parent?.documentName === "Token") return (parent as TokenDocument).actor ?? undefined;
  return (parent ? parent.getEmbeddedCollection(type) : worldCollection(type))?.get(id);
}

export function fromUuidSync(uuid: string | null | undefined): Document | null {
  if (!uuid) return null;
  const { parent, type, id } = splitUuid(uuid);
  const holder = fromUuidSync(parent);
  return parent && !holder ? null : (findDocument(holder, type, id) ?? null);
}
