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

const lastWrites = new WeakMap<object, Promise<unknown>>();

/** Sends a write to an actor. Those to one unlinked token go one after another, since parallel ones have lost data. */
export function inItsTurn({ token }: Actor.Implementation, send: () => Promise<unknown>): Promise<unknown> {
  if (!token) return send();
  const sent = lastWrites.get(token)?.then(send, send) ?? send();
  lastWrites.set(token, sent);
  return sent;
}
