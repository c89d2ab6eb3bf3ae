const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
const ID_LENGTH = 16;

/** A document id that depends only on its parts, so that doing a thing twice makes one document. */
export function derivedId(...parts: readonly (string | number)[]): string {
  const seed = parts.join("/");
  let id = "";
  for (let place = 0; place < ID_LENGTH; place++) {
    // FNV-1a from a different basis for each character, then a finaliser to spread the low bits.
    let hash = 0x811c9dc5 + Math.imul(place, 0x9e3779b9);
    for (let at = 0; at < seed.length; at++) hash = Math.imul(hash ^ seed.charCodeAt(at), 0x01000193);
    hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
    id += ALPHABET.charAt(((hash ^ (hash >>> 13)) >>> 0) % ALPHABET.length);
  }
  return id;
}

/** Whether some text is a document's id, or a uuid that ends in one. */
export const isDocumentId = (text: string) => /^(\w+\.)*[A-Za-z0-9]{16}$/.test(text);

export const markId = (exchange: string, serial: number | string) => `${exchange}-${serial}`;

/** The exchange that made a mark. */
export const exchangeIdOfMark = (mark: string) => mark.slice(0, mark.lastIndexOf("-"));
