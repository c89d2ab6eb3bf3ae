/** The few casts between Foundry's typed documents and the plain records of the rules. */

export function actorAt(uuid: string): Actor.Implementation | undefined {
  try {
    const found: unknown = (fromUuidSync as (uuid: string) => unknown)(uuid);
    return found instanceof Actor ? (found as Actor.Implementation) : undefined;
  } catch {
    // Foundry throws on text that is no uuid, and on a compendium's embedded documents.
    return undefined;
  }
}

interface Stored {
  toObject(): object;
}

/** A copy of a document's or model's stored data, as the caller knows it to be. */
export const sourceOf = <T>(stored: object) => (stored as Stored).toObject() as T;

interface Writable {
  update(data: object): Promise<unknown>;
  createEmbeddedDocuments(name: string, data: object[], options: object): Promise<unknown>;
  deleteEmbeddedDocuments(name: string, ids: string[]): Promise<unknown>;
}

/** For updates whose fields are known only at run time. */
export const update = (document: object, data: object) => (document as Writable).update(data);

type Embedded = "Item" | "ActiveEffect" | "Combatant" | "Token";

export async function createEmbedded(parent: object, name: Embedded, data: object[]) {
  if (data.length) await (parent as Writable).createEmbeddedDocuments(name, data, { keepId: true });
}

export async function deleteEmbedded(parent: object, name: Embedded, ids: string[]) {
  if (ids.length) await (parent as Writable).deleteEmbeddedDocuments(name, ids);
}

interface Creator {
  create(data: object, options: object): Promise<unknown>;
  createDocuments(data: object[]): Promise<unknown[]>;
}

export const createMany = (documentClass: object, data: object[]) => (documentClass as Creator).createDocuments(data);

/** Keeps the `_id` in the data, so that making it twice fails instead of making two. */
export const createWithId = (documentClass: object, data: object) =>
  (documentClass as Creator).create(data, { keepId: true });

export const updateSource = (document: object, data: object) =>
  void (document as { updateSource(data: object): unknown }).updateSource(data);

/** Listens to a hook whose arguments we describe ourselves. */
export const onHook = <A extends unknown[]>(name: string, listener: (...args: A) => unknown) =>
  (Hooks as unknown as { on(name: string, listener: (...args: A) => unknown): number }).on(name, listener);

export const callHook = (name: string, ...args: unknown[]) =>
  void (Hooks as unknown as { callAll(name: string, ...args: unknown[]): unknown }).callAll(name, ...args);
