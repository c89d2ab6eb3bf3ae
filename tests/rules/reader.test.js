import { readdirSync, readFileSync } from "node:fs";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { attempt } from "../../src/rules/core/refusal.ts";
import { MOST_LENGTH, readCharacters } from "../../src/rules/reader/index.ts";
import { sheetOf } from "../../src/rules/reader/sheet.ts";

const folder = new URL("../stat-blocks/", import.meta.url);
const file = (name) => readFileSync(new URL(name, folder), "utf8");
const samples = readdirSync(folder).filter((name) => name.endsWith(".txt"));

const read = (text) =>
  readCharacters(text).map(({ name, ruleset, values, other, weapons }) => ({
    name,
    ruleset,
    values: Object.fromEntries(values),
    other: Object.fromEntries(other),
    weapons: weapons.map((weapon) => ({ name: weapon.name, damage: weapon.dice })),
  }));
const refusalOf = (text) => attempt(() => readCharacters(text)).refusal?.reason.key;

describe.each(["d6-clean.txt", "d6-forum.txt", "cdg-squad.txt"])("%s", (name) => {
  const text = file(name);
  const expected = JSON.parse(file(name.replace(".txt", ".json")));

  it("reads the same with a line break at any space", () => {
    const misread = [...text.matchAll(/(?<=\S) (?=\S)/g)]
      .map(({ index }) => `${text.slice(0, index)}\n${text.slice(index + 1)}`)
      .filter((wrapped) => JSON.stringify(read(wrapped)) !== JSON.stringify(read(text)));
    expect(misread).toEqual([]);
  });

  it.each([
    ["as it is", text],
    ["under a title", `Los del sábado\n\n${text}`],
    ["right under a title", `FICHAS DE LA PARTIDA\n${text}`],
    ["without blank lines", text.replace(/\n+/g, "\n")],
    ["double spaced", text.replaceAll("\n", "\n\n")],
    ["on one line", text.replaceAll("\n", " ")],
    ["without colons", text.replaceAll(":", "")],
    ["with bullets", text.replace(/^(?=.)/gm, "- ")],
    ["quoted", text.replace(/^/gm, "> ")],
    ["with hard spaces and CRLF", text.replaceAll(" ", "\u00a0").replaceAll("\n", "\r\n")],
    ["with loose accents", text.normalize("NFD")],
    ["coloured by a terminal", text.replace(/^.+$/gm, "\x1b[31m$&\x1b[0m")],
    ["with tabs", text.replaceAll(": ", "\t")],
  ])("reads %s", (_how, variant) => expect(read(variant)).toEqual(expected));
});

it("keeps the first of two values, and says so", () => {
  const [ana] = readCharacters("Ana\nFuerza 3D, Agilidad 2D, FUE 4D, Agilidad 2D");
  expect(ana.values.get("strength")).toBe("3D");
  expect(ana.unread).toEqual(["FUE 4D"]);
  expect(ana.doubts[0].key).toBe("reader.doubt.twice");
});

it.each(["Fuerza 3", "Fuerza 3D8", "Fuerza 99D", "Fuerza 55%"])("doesn't guess at %s in D6", (text) => {
  const [ana] = readCharacters(`Ana\nAgilidad 3D, Destreza 2D, ${text}`);
  expect([ana.values.has("strength"), ana.unread]).toEqual([false, [text]]);
});

it("stores a skill as its advance, and a melee weapon without the bonus", () => {
  const { items } = sheetOf(readCharacters("Ana\nAgilidad 3D, Esquivar 2D+2, Espada BD+2D+1")[0]);
  expect(items.find(({ key }) => key === "dodge").advance).toBe("−1");
  expect(items.at(-1)).toMatchObject({ name: "Espada", melee: true, skill: "melee", damage: "2D+1" });
});

it.each([
  ["empty", " \n"],
  ["noCharacter", "Quedamos el sábado a las 5."],
  ["document", "{\\rtf1 Fuerza 3D}"],
  ["garbled", "Ana\nPercepciÃ³n 3D"],
  ["tooLong", "a".repeat(MOST_LENGTH + 1)],
  ["tooMany", "Ana\nFUE 3D\n\n".repeat(1001)],
])("refuses: %s", (key, text) => expect(refusalOf(text)).toBe(`reader.refused.${key}`));

it("throws nothing but a refusal", () => {
  const parts = [...new Set(samples.flatMap((name) => file(name).split(/\b/))), "__proto__", "\t", "\n"];
  const text = fc.array(fc.oneof(fc.constantFrom(...parts), fc.string({ unit: "binary", maxLength: 2 })), {
    size: "medium",
  });
  const property = fc.property(text, (pieces) => {
    const result = attempt(() => readCharacters(pieces.join(" ")).map((reading) => sheetOf(reading)));
    expect(result.refusal?.kind === "malformed" || result.length > 0).toBe(true);
  });
  fc.assert(property, { seed: 6, numRuns: 300 });
});
