import { expect, it } from "vitest";
import { replay } from "../support/command.js";

const NAME = "Íñigo “el Rápido”";
const SHOT = `ruleset: d6
cases:
  - name: ${NAME}
    cast: {Ana: {firearms: 5D, carries: [pistol]}, Bo: {}}
    steps:
      - {do: attack, by: Ana, at: Bo, with: pistol, rolls: {Ana.attack: 17, Bo.damage: 14, Bo.resist: 9},
         expect: {Bo.wounds: wounded}}
`;

const casesOf = ({ stdout }) => JSON.parse(stdout).cases;

it("prints every fact as JSON", () => {
  const facts = { refused: false, "Ana.attack.pool": "5D", "Ana.carries": ["pistol"], "Ana.pistol.ammo": 15 };
  expect(casesOf(replay(SHOT, ["--json"]))).toEqual([
    { name: NAME, steps: [expect.objectContaining(facts)], error: null },
  ]);
});

it("tells the rolls in words", () => expect(replay(SHOT).stdout).toMatch(/Ana · .*: 5D.* → 17/));

it("exits with 1 on an unmet expectation, which is no error", () => {
  const result = replay(SHOT.replace("wounds: wounded", "wounds: dead"), ["--json"]);
  expect(result).toMatchObject({ status: 1, stderr: expect.stringContaining("expected dead, but it is wounded") });
  expect(casesOf(result)[0].error).toBeNull();
});

it("stops a case before its faulty step, and goes on to the next case", () => {
  const text = `${SHOT}      - {do: attack, by: Ana, at: Bo}\n  - {name: next, steps: []}`;
  const result = replay(text, ["--json"]);
  expect(result.status).toBe(1);
  expect(casesOf(result).map(({ steps, error }) => [steps.length, error])).toEqual([
    [1, "Step 2: These rolls are missing: Ana.attack."],
    [0, null],
  ]);
});

it("prints a long fight whole, with its steps given by alias @exhaustive", () => {
  const text = `ruleset: d6\ncases:\n- cast: {Ana: {}}\n  steps:\n  - &w {do: wait, seconds: 1}\n${"  - *w\n".repeat(2999)}`;
  expect(casesOf(replay(text, ["--json"]))[0].steps).toHaveLength(3000);
});

it("shows control characters instead of sending them to the terminal", () => {
  expect(replay(SHOT.replace(NAME, '"a\\e[2Jb"')).stdout).toContain("a\\x1b[2Jb");
});

const utf16 = (text) => Buffer.from(text, "utf16le");

it.each([
  ["UTF-8 with a mark and CRLF", `\ufeff${SHOT.replaceAll("\n", "\r\n")}`],
  ["text copied from a forum", `\`\`\`yaml\n${SHOT.replaceAll(" ", "\u00a0")}\`\`\`\n`],
  ["accents apart from their letters", SHOT.normalize("NFD")],
  ["a roll in quotes", SHOT.replace("17", '"17"')],
  ["old Mac line endings", SHOT.replaceAll("\n", "\r")],
  ["UTF-16", utf16(`\ufeff${SHOT}`)],
  ["UTF-16 with no mark", utf16(SHOT)],
  ["big-endian UTF-16", utf16(`\ufeff${SHOT}`).swap16()],
  ["Windows-1252", Buffer.from(SHOT.replace("“", "\x93").replace("”", "\x94"), "latin1")],
])("reads %s", (_encoding, content) => {
  expect(casesOf(replay(content, ["--json"]))).toMatchObject([{ name: NAME, error: null }]);
});

const repeating = (level) => `a${level + 1}: &a${level + 1} [${`*a${level}, `.repeat(20)}]`;

it.each([
  ["an empty file", "", "There is no replay"],
  ["a picture", Buffer.from([0x89, 0x50, 0x4e, 0x47, 0, 0, 0, 13]), "it is not text"],
  ["a vast file", "#".repeat(17 * 2 ** 20), "larger than 16 MB"],
  ["an open bracket", "ruleset: d6\ncases: [", ":2:9: This is not valid YAML"],
  ["a tab", "ruleset: d6\ncases:\n\t- a", ":3:1: The indentation has a tab"],
  ["two documents", `${SHOT}---\n${SHOT}`, ":8:1: A second document"],
  ["a key given twice", SHOT.replace("Bo: {}", "Ana: {}"), ":4:52: “Ana” is given twice"],
  ["an unknown ruleset", SHOT.replace("d6", "d20"), ":1:10: In the file: There is no ruleset “d20”"],
  ["a misspelt field", SHOT.replace("cast", "casts"), ":4:12: Case 1: There is no field “casts”"],
  ["a step that is a word", `${SHOT}      - pass`, ":8:9: Case 1, step 2: Expected fields"],
  ["an alias of nothing", "ruleset: d6\ncases: *all", ":2:8: The alias *all has no &all"],
  ["an alias in itself", "ruleset: d6\ncases: &all [*all]", "an alias contains itself"],
  [
    "aliases that multiply",
    ["a0: &a0 x", ...[0, 1, 2, 3, 4, 5, 6, 7].map(repeating)].join("\n"),
    "more than 10000000 values",
  ],
  ["deep nesting", "[".repeat(50) + "]".repeat(50), "nested more than 32 deep"],
  ["very deep nesting", "[".repeat(50_000) + "]".repeat(50_000), "nested too deep"],
])("exits with 2 on %s @exhaustive", (_fault, content, message) => {
  expect(replay(content, ["--json"])).toEqual({ status: 2, stdout: "", stderr: expect.stringContaining(message) });
});
