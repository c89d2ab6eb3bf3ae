import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { CommandError } from "../../cli/errors";
import { parseReplay } from "../../cli/replay/parse-yaml";
import { parseFormula } from "../../src/rules/cdg/formula";
import { formatDice } from "../../src/rules/dice/dice";
import { readSetting } from "../../src/rules/state/setting-input";
import { isValidValue, defaultsOf, isEditable } from "../../src/rules/state/settings";
import { catchRefusal } from "../../src/rules/engine/refusal";
import { resolve } from "../../src/rules/engine/resolve";
import { stateOf } from "../../src/rules/state/state";
import { formatCode } from "../../src/rules/state/text";
import { parseCode } from "../../src/rules/d6/character/code";
import { decodeText } from "../../src/formats/decode";
import { ADAPTERS } from "../../src/formats/replay/adapters";
import { MemoryHost } from "../../src/formats/replay/playback/memory-host";
import { readReplay, InvalidReplay } from "../../src/formats/replay/file/read";
import { surface } from "../package/surface.js";
import { caseFiles, playCase, readCases } from "../support/replay.js";
import { inEnglish } from "../support/words.js";

const RUNS = { seed: 6, numRuns: Number(process.env.ASALTO_FUZZ_RUNS ?? 1000) };

const PIECES = [..."0126dD+-−– .,\t\n", "10", "99999999999999999999", "1e9", "0x1", "٣", "NaN"];
const typed = fc.oneof(fc.string({ unit: fc.constantFrom(...PIECES), maxLength: 6 }), fc.string({ unit: "binary" }));

const WORDS = ["Ana", "Bo", "pistol", "dodge", "spot", "hold", "wound", "whole", "marks", "do", ""];
const INHERITED = ["__proto__", "constructor", "toString", "valueOf", "length"];
const word = fc.constantFrom(...WORDS, ...INHERITED);
const scalar = fc.oneof(
  word,
  typed,
  fc.integer({ min: -3, max: 120 }),
  fc.constantFrom(true, false, null, NaN, Infinity, 0.5, 1e9, -1e9, 1e300),
);
const anyData = fc.oneof(
  { arbitrary: scalar, weight: 3 },
  fc.array(scalar, { maxLength: 3 }),
  fc.anything({ key: word, values: [scalar], maxDepth: 2, maxKeys: 3 }),
);

/** Passes if a value is what `check` expects, or else is a refusal that can be put into words. */
function valueOrRefusal(result, check) {
  if (result?.refusal) expect(inEnglish(result.refusal.reason)).not.toBe("");
  else check(result);
}

test.each([
  ["a dice code", parseCode, formatCode],
  ["a damage formula", parseFormula, formatDice],
])("%s is refused, or survives being written and read again", (_name, parse, format) => {
  const property = fc.property(typed, (text) => {
    const value = parse(text);
    if (value !== undefined) expect(parse(format(value))).toEqual(value);
  });
  fc.assert(property, { ...RUNS, examples: [["-0"], ["1D6-0"], ["2d + 1"]] });
});

test("any bytes are text with plain line endings, or are refused", () => {
  fc.assert(
    fc.property(fc.uint8Array(), (bytes) => !/[\0\r]/.test(decodeText(bytes) ?? "")),
    RUNS,
  );
});

describe.each(ADAPTERS.map((adapter) => [adapter.ruleset.id, adapter]))("in %s", (id, adapter) => {
  const { ruleset } = adapter;

  test("a typed setting is one that the rules allow, or is refused", () => {
    const definitions = Object.values(ruleset.settingDefinitions).filter(isEditable);
    const property = fc.property(fc.constantFrom(...definitions), anyData, (each, written) => {
      const result = catchRefusal(() => readSetting(each, { text: "setting" }, written));
      valueOrRefusal(result, (value) => expect(isValidValue(each, value)).toBe(true));
    });
    fc.assert(property, { ...RUNS, examples: definitions.map((each) => [each, { toString: true }]) });
  });

  test("an intent is played or refused", () => {
    const characters = ["Ana", "Bo"].map((name) => adapter.character(name, { carries: ["pistol"] }));
    const combat = { id: "combat", members: ["Ana", "Bo"], round: null };
    const state = stateOf({ settings: defaultsOf(ruleset.settingDefinitions), time: 0, combat, characters });
    const intents = Object.entries(surface[id]).map(([action, fields]) => {
      const sound = Object.entries({ by: "Ana", at: "Bo", who: ["Ana"] }).filter(([name]) => fields.includes(name));
      const odd = fc.dictionary(fc.constantFrom(...fields, "force", "slot", "modifiers"), anyData, { maxKeys: 2 });
      return odd.map((given) => ({ do: action, ...Object.fromEntries(sound), ...given }));
    });
    const property = fc.property(fc.oneof(anyData, ...intents), (intent) => {
      const result = resolve(ruleset, state, { id: "x", intent, answers: [] });
      valueOrRefusal(result, ({ changes }) => expect(changes).toBeInstanceOf(Array));
    });
    fc.assert(property, RUNS);
  });
});

const pathsIn = (data) =>
  Object.entries(typeof data === "object" && data ? data : {}).flatMap(([key, value]) => [
    [key],
    ...pathsIn(value).map((path) => [key, ...path]),
  ]);

/** A copy with one value replaced or, given a `key`, with that key in place of its own. */
function damaged(data, [head, ...rest], damage) {
  const entries = Object.entries(data).map(([key, value]) => {
    if (key !== head) return [key, value];
    if (rest.length) return [key, damaged(value, rest, damage)];
    return "key" in damage ? [damage.key, value] : [key, damage.value];
  });
  return Array.isArray(data) ? entries.map(([, value]) => value) : Object.fromEntries(entries);
}

const files = caseFiles
  .map(readCases)
  .flatMap(({ adapter, cases }) => cases.map((each) => ({ ruleset: adapter.ruleset.id, cases: [each] })));
const ourFault = inEnglish({ key: "replay.fault", params: { error: { text: "\0" } } }).split("\0")[0];

/** Passes if what `read` gives can be played, or it throws the `Expected` error with a reason in words. */
async function playedOrExplained(read, Expected) {
  try {
    const { adapter, cases } = read();
    for (const each of cases) {
      const { problems } = await playCase(new MemoryHost(adapter.ruleset), adapter, each);
      expect(problems.filter((problem) => problem.includes(ourFault))).toEqual([]);
    }
  } catch (error) {
    if (!(error instanceof Expected)) throw error;
    expect(inEnglish(error.reason)).not.toMatch(/^$|call stack|Cannot read|is not a function/);
  }
}

test("a damaged replay file is played, or says what is wrong with it", async () => {
  const damage = fc.oneof(fc.record({ value: anyData }), fc.record({ key: word }));
  const damagedFile = fc
    .constantFrom(...files)
    .chain((file) => fc.tuple(fc.constantFrom(...pathsIn(file)), damage).map((how) => damaged(file, ...how)));
  await fc.assert(
    fc.asyncProperty(damagedFile, (file) => playedOrExplained(() => readReplay(file), InvalidReplay)),
    RUNS,
  );
});

const SYNTAX = [
  ..."{}[],:#&*!|>'\"%@`\\?-~\t\n \u2028\ufeff",
  ": ",
  "- ",
  "? ",
  "\n---\n",
  "\n...\n",
  "%YAML 1.1\n---\n",
];
const NODES = ["&a ", "*a", "<<: ", "<<: *a", "&a {<<: *a}", "[a]: ", ".inf", ".nan", "0o7", "2001-01-01", "\\u"];
const TAGS = ["binary", "set", "omap", "pairs", "timestamp", "int", "str", "merge"].map((tag) => `!!${tag} `);

test("a replay file's damaged text is played, or says what is wrong with it", async () => {
  const written = fc
    .tuple(fc.constantFrom(...files), fc.constantFrom("block", "flow"))
    .map(([file, collectionStyle]) => stringify(file, { collectionStyle }));
  const edit = fc.record({
    at: fc.noBias(fc.nat()),
    cut: fc.constantFrom(0, 0, 0, 1, 3, 40, Infinity),
    put: fc.oneof(...[SYNTAX, NODES, TAGS].map((texts) => fc.constantFrom(...texts)), scalar.map(String)),
  });
  // Half the edits fall where a node starts, since one inside a word only misspells it.
  const edited = (text, { at, cut, put }) => {
    const place = (at >> 1) % (text.length + 1);
    const from = at % 2 ? place : text.indexOf(" ", place) + 1;
    return text.slice(0, from) + put + text.slice(from + cut);
  };
  const property = fc.asyncProperty(written, fc.array(edit, { minLength: 1, maxLength: 3 }), (text, edits) =>
    playedOrExplained(() => parseReplay(edits.reduce(edited, text), "fight.yaml"), CommandError),
  );
  await fc.assert(property, { ...RUNS, numRuns: Math.ceil(RUNS.numRuns / 2) });
});

const tower = (floor) =>
  ["a0: &a0 {x: 1}", ...Array.from({ length: 9 }, (_, at) => `a${at + 1}: &a${at + 1} ${floor(`*a${at}`)}`)].join("\n");

test.each([
  ["merges that multiply", tower((below) => `{<<: [${`${below}, `.repeat(20)}]}`), "more than 10000000 values"],
  ["keys that multiply", tower((below) => `{${`${below} : 1, `.repeat(20)}}`), "more than 10000000 values"],
  ["a merge of itself", "ruleset: d6\ncases: [&a {<<: *a}]", "an alias contains itself"],
])("a replay file with %s is refused", (_fault, text, message) => {
  const refusal = () => {
    try {
      return parseReplay(text, "fight.yaml");
    } catch ({ reason }) {
      return inEnglish(reason);
    }
  };
  expect(refusal()).toContain(message);
});
