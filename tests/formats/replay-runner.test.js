import { describe, expect, it } from "vitest";
import { parse } from "yaml";
import { MemoryHost } from "../../src/formats/replay/playback/memory-host";
import { quote } from "../../src/formats/replay/file/values";
import { readReplay } from "../../src/formats/replay/file/read";
import { readSettings } from "../../src/formats/replay/file/setup";
import { playCase } from "../support/replay.js";

function play(steps, head = "cast: {Ana: {carries: [pistol, pistol]}, Bo: {}}") {
  const { adapter, cases } = readReplay(parse(`{ruleset: d6, cases: [{${head}, steps: [${steps}]}]}`));
  return playCase(new MemoryHost(adapter.ruleset), adapter, cases[0]);
}

const check = (more) => `{do: check, by: Ana, skill: perception, difficulty: 10, ${more}}`;
const MISS = "{do: attack, by: Ana, at: Bo, with: pistol, rolls: {Ana.attack: 3}}";
const RELOAD = "{do: reload, by: Ana, with: pistol}";
const REFUSED = "{do: endCombat, rolls: {Ana.attack: 3}}";

it.each([
  [check(""), "These rolls are missing: Ana.check."],
  [check("rolls: {Ana.check: 9, Bo.dodge: 9}"), "These rolls are left unused: Bo.dodge."],
  [check("rolls: {Ana.check: [7, 1, 1]}"), "Impossible roll for Ana"],
  [check("rolls: {Ana.check: nine}"), "must be a number or a list of faces, not nine"],
  [check("rolls: {Anna.check: 9}"), "“Anna.check” belongs to nobody"],
  [check("rolls: [9]"), "“rolls” cannot be [9]"],
  [check("rolls: {Ana.check: 9}, expect: {Ana.success: true}"), "Ana.success: expected true"],
  [check("rolls: {Ana.check: 9}, expect: {Ana.luck: 1}"), "Ana.luck: expected 1, but there is no such fact"],
  [check("rolls: {Ana.check: 9}, expect: {Anna.success: false}"), "there is no such fact"],
  [check("rolls: {Ana.check: 9}, expect: {Ana.carries: [pistol]}"), "but it is [pistol, pistol2]"],
  [check("rolls: {Ana.check: 9}, expect: {Ana.is.stuned: false}"), "Ana.is.stuned: expected false, but there is no"],
  ["{do: fly, by: Ana}", "no action “fly”"],
  ["{do: undo, step: 2}", "Step 2 cannot be undone"],
  [
    "{do: defend, by: Bo, rolls: {Bo.dodge: 18}}, {do: attack, by: Ana, at: Bo, with: pistol, rolls: {Ana.attack: 15}}, {do: undo, step: 1, rolls: {Bo.damage: 1, Bo.resist: 9}}",
    "Impossible roll for Bo",
  ],
  ["{do: undo, steps: 1}", "no field “steps”"],
  ["{do: undo, exchange: x}", "no field “exchange”"],
  [check("answers: [{type: override, who: Ana, key: check}]"), "answers.0.value"],
  [check("answers: [{type: choice, who: Anna, key: x, option: y}]"), "Anna"],
  [check("scene: {members: [Anna]}"), "Anna"],
])("reports %s", async (step, message) => {
  expect((await play(step)).problems).toEqual([expect.stringContaining(message)]);
});

it("takes an absent fact as false, and a code as people type it", async () => {
  const step = check("rolls: {Ana.check: 9}, expect: {Bo.hit: false, Ana.check.pool: 3d}");
  expect((await play(step)).problems).toEqual([]);
});

it.each(["Sgt. J. Díaz", "__proto__", "Ana.check"])("lets a character be called %s", async (name) => {
  const step = check(`rolls: {${name}.check: 12}`).replace("by: Ana", `by: ${name}`);
  const { steps, problems } = await play(step, `cast: {Ana: , ${name}: {}}`);
  expect(problems).toEqual([]);
  expect(steps[0].facts[`${name}.check.total`]).toBe(12);
});

it.each([
  ["settings: {slots: often}", "Settings: “slots” cannot be “often”. It must be one of: aboveTen, everyTen."],
  ["settings: {constructor: 1}", "Settings: This ruleset has no setting “constructor”."],
  ["cast: {Ana: {luck: 3D}}", "Cast, Ana: "],
  ["cast: {Ana: {whole: {points: many}}}", "whole.points"],
  ["cast: {Ana: {whole: {items: [{id: a, type: d6Weapon}]}}}", "whole.items.0."],
  ["cast: {Ana: }, scene: {time: noon}", "Scene: "],
])("reports %s", async (head, message) => {
  expect((await play("", head)).problems).toEqual([expect.stringContaining(message)]);
});

it.each([
  ["goes back one step at a time", [MISS, MISS, "{do: undo}", "{do: undo}"], false, 16],
  ["passes over a refused step", [MISS, REFUSED, "{do: undo}"], false, 16],
  ["is refused with nothing to undo", ["{do: undo}"], true, 16],
  ["is refused for a refused step", [MISS, REFUSED, "{do: undo, step: 2}"], true, 15],
  ["is refused for an undo", [MISS, "{do: undo}", "{do: undo, step: 2}"], true, 16],
  [
    "is refused for a reload whose bullets were fired",
    [MISS, RELOAD, ...Array(16).fill(MISS), "{do: undo, step: 2}"],
    true,
    0,
  ],
])("undo %s", async (_rule, written, refused, ammo) => {
  const { steps, problems } = await play(written);
  expect(problems).toEqual([]);
  expect(steps.at(-1).facts).toMatchObject({ refused, "Ana.pistol.ammo": ammo });
});

describe("a setting that is a code", () => {
  const definitions = { bonus: { unit: "code", value: 0, min: -9, max: 9 } };

  it.each([
    ["2D", 6],
    ["1d + 2", 5],
    ["-1D", -3],
    ["−1D−1", -4],
    ["+2", 2],
    [4, 4],
  ])("reads %s as %i pips", (bonus, pips) => {
    expect(readSettings({ settingDefinitions: definitions }, { bonus })).toEqual({ bonus: pips });
  });

  it.each(["4D", "D", "", 1.5, null])("refuses %j", (bonus) => {
    expect(() => readSettings({ settingDefinitions: definitions }, { bonus })).toThrow("refused.edit.code");
  });
});

it("quotes the start of a value that aliases make longer than any string", () => {
  expect(quote({ a: Array(2000).fill("x".repeat(1e6)) })).toEqual({ text: `{a: [${"x".repeat(195)}…` });
});
