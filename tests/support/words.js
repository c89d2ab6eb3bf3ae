import { readFileSync } from "node:fs";
import { formatText } from "../../src/rules/state/text";

const flatten = (tree, prefix = "") =>
  Object.entries(tree).flatMap(([key, value]) =>
    typeof value === "string" ? [[prefix + key, value]] : flatten(value, `${prefix}${key}.`),
  );

/** A language file, as pairs of full key and text. */
export const entriesOf = (language) =>
  flatten(JSON.parse(readFileSync(new URL(`../../lang/${language}.json`, import.meta.url), "utf8")));

const english = new Map(entriesOf("en"));

function translate(key) {
  if (!english.has(key)) throw new Error(`No text for ${key}`);
  return english.get(key);
}

/** A word of the rules in English. It throws on a key that has no text. */
export const inEnglish = (word) => formatText(word, { translate, nameOf: (id) => id });
