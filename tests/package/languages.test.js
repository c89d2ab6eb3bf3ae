import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { root } from "../support/build.js";
import { entriesOf } from "../support/words.js";

const english = new Map(entriesOf("en"));

const placeholdersOf = (language) =>
  Object.fromEntries(entriesOf(language).map(([key, text]) => [key, [...new Set(text.match(/\{\w+\}/g))].sort()]));

const prefixesOf = (key) => [...key.matchAll(/\./g)].map(({ index }) => key.slice(0, index));
const prefixes = new Set([...english.keys()].flatMap(prefixesOf));

/** Each first group of a pattern in the code and templates, with its file. */
function usesOf(pattern) {
  const files = ["src", "cli", "templates"].flatMap((folder) =>
    readdirSync(join(root, folder), { recursive: true }).map((path) => join(folder, path)),
  );
  const uses = files
    .filter((file) => /\.(ts|hbs)$/.test(file))
    .flatMap((file) => [...readFileSync(join(root, file), "utf8").matchAll(pattern)].map(([, key]) => ({ file, key })));
  expect(uses).not.toEqual([]);
  return uses;
}

it("has the same keys and placeholders in both languages", () => {
  expect(placeholdersOf("es")).toEqual(placeholdersOf("en"));
});

it.each(["es", "en"])("has no blank text in %s, and no key that is both a leaf and a prefix", (language) => {
  expect(entriesOf(language).filter(([key, text]) => !text.trim() || prefixes.has(key))).toEqual([]);
});

it("has every key that the code uses", () => {
  const uses = usesOf(/\b(?:i18n|forbid|impossible|malformed|t)\(\s*"([^"]+)"/g);
  expect(uses.filter(({ key }) => !english.has(`ASALTO.${key}`))).toEqual([]);
});

it("has every full key that the code or a template names", () => {
  const uses = usesOf(/["'](ASALTO\.[\w.]*\w)["']/g);
  // A data model may name a whole group of labels; a template may not.
  const exists = ({ file, key }) => english.has(key) || (file.endsWith(".ts") && prefixes.has(key));
  expect(uses.filter((use) => !exists(use))).toEqual([]);
});
