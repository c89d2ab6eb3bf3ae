import { folded } from "../../../rules/state/text";

/** Drops case, accents, spaces and punctuation, so that a word is found however it was typed or wrapped. */
export const normalizeWord = (text: string) => folded(text).replace(/[^\p{L}\p{N}]/gu, "");

/** Well above the longest known phrase. */
const MAX_LETTERS = 80;
const MAX_CACHED = 2000;
/** Normalising is the reader's main cost, and the same words are looked up many times. */
const normalizedCache = new Map<string, string>();

function lookupKey(text: string): string {
  if (text.length > MAX_LETTERS) return "";
  let key = normalizedCache.get(text);
  if (key !== undefined) return key;
  if (normalizedCache.size >= MAX_CACHED) normalizedCache.clear();
  normalizedCache.set(text, (key = normalizeWord(text)));
  return key;
}

const spellings = (list: string) => list.split(",").map(normalizeWord);

/** Makes a look-up from any of an id's comma-separated spellings, to that id. */
export function dictionary<Id extends string>(entries: Record<Id, string>): (text: string) => Id | undefined {
  const ids = Object.keys(entries) as Id[];
  const known = new Map(ids.flatMap((id) => spellings(entries[id]).map((each) => [each, id] as const)));
  return (text) => known.get(lookupKey(text));
}

export function wordList(list: string): (text: string) => boolean {
  const known = new Set(spellings(list));
  return (text) => known.has(lookupKey(text));
}

/** Looks up a word, or else its singular. */
export const inAnyNumber = <Id>(lookUp: (text: string) => Id | undefined, text: string) =>
  lookUp(text) ?? lookUp(text.replace(/s$/i, "")) ?? lookUp(text.replace(/es$/i, ""));

/** The first phrase of up to three words that a dictionary knows, and the index of its first word. */
export function findIn<Id>(lookUp: (text: string) => Id | undefined, text: string): { id: Id; at: number } | undefined {
  const words = text.split(/[ /]/, 8);
  for (let at = 0; at < words.length; at++) {
    for (let length = Math.min(3, words.length - at); length; length--) {
      const id = inAnyNumber(lookUp, words.slice(at, at + length).join(""));
      if (id) return { id, at };
    }
  }
  return undefined;
}
