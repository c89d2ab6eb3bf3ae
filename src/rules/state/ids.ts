const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";
const ID_LENGTH = 16;

/** FNV-1a from a different basis for each `variant`, then a finaliser to spread the low bits. */
function hashOf(text: string, variant = 0): number {
  let hash = 0x811c9dc5 + Math.imul(variant, 0x9e3779b9);
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  hash = Math.imul(hash ^ (hash >>> 16), 0x85ebca6b);
  return (hash ^ (hash >>> 13)) >>> 0;
}

/** A document id that depends only on its parts, so that doing a thing twice makes one document. */
export function derivedId(...parts: readonly (string | number)[]): string {
  const seed = parts.join("/");
  return Array.from({ length: ID_LENGTH }, (_, place) => ALPHABET[hashOf(seed, place) % ALPHABET.length]).join("");
}

/** Whether some text is a document's id, or a uuid that ends in one. */
export const isDocumentId = (text: string) => /^(\w+\.)*[A-Za-z0-9]{16}$/.test(text);

/** The id of a mark that an exchange puts on a character, after `count` others of its kind. */
export const markId = (exchange: string, who: string, kind: string, count: number) =>
  `${exchange}-m${hashOf(`${who}/${kind}`, count).toString(36)}`;

/** The exchange that made a mark. */
export const exchangeIdOfMark = (mark: string) => mark.slice(0, mark.lastIndexOf("-"));
