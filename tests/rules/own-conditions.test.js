/** What replay files can't hold: the GM's own items. The standard ones are in `conditions.yaml`. */
import { expect, test } from "vitest";
import { d6Adapter } from "../../src/formats/replay/d6";
import { MAX_CHECKS } from "../../src/rules/shared/own-conditions/course";
import { CONDITION, NEW_STAGE } from "../../src/rules/shared/own-conditions/item";
import { changed, step } from "../support/as-a-player.js";
import { logFor } from "../support/memory-game.js";

const stage = (fields) => ({ ...NEW_STAGE, amount: 1, ...fields });

function tableWith(fields) {
  const item = { ...CONDITION.initial, id: "own", type: "condition", key: "", name: "Rot", renamed: false, ...fields };
  const log = logFor(d6Adapter, { Ana: { pc: true }, Bo: { carries: ["knife"] } });
  log.state = { ...log.state, combat: null, ownConditions: () => [item] };
  return log;
}
const give = (log, more) => step(log, { do: "condition", at: "Ana", condition: "own", ...more });
const stageOf = (log) => log.state.find("Ana").marks.find(({ kind }) => kind === "condition")?.stage;

test.each([
  [{}, /Rot has no stages/],
  [{ stages: [stage({ name: "Itch", amount: 0 })], skill: "stamina" }, /“Itch” lasts no time/],
])("a condition that can't be run is refused with the cause", (fields, cause) => {
  expect(give(tableWith(fields)).refusal).toMatch(cause);
});

test("a year's wait over an hourly check that is always passed stops rolling, and tells the GM", () => {
  const log = tableWith({ stages: [stage(), stage()], skill: "stamina", difficulty: 1 });
  give(log);
  const { posted, whole, told } = step(log, { do: "wait", amount: 365, unit: "days" });
  expect(posted.card.trace.filter(({ type }) => type === "roll")).toHaveLength(MAX_CHECKS);
  expect([whole, told].map((text) => text.includes(`${MAX_CHECKS} checks`))).toEqual([true, false]);
  expect(stageOf(log)).toBe(1);
  expect(step(log, { do: "wait", amount: 59 }).whole).not.toMatch(/Rot/);
});

test("a secret stage's modifier counts with no name, and its check is not shown", () => {
  const secret = stage({ name: "Itch", secret: true, modifiers: [{ to: "dodge", value: -3 }] });
  const log = tableWith({ stages: [secret, stage({ name: "Sores" })], skill: "stamina", difficulty: 30 });
  expect(give(log).seen).toBeUndefined();
  const check = step(log, { do: "check", by: "Ana", skill: "dodge", fromPlayer: true });
  expect(check.seen.lines[0].pool.value).toBe(6);
  expect([check.whole, check.told].map((text) => /Rot|Itch/.test(text))).toEqual([true, false]);
  const { seen, told } = step(log, { do: "wait", amount: 1, unit: "hours" });
  expect(told).toMatch(/Rot: Sores/);
  expect(seen.lines.filter(({ type }) => type !== "note")).toEqual([]);
});

test("the key of an open check doesn't count the secret ones before it", () => {
  const log = tableWith({ stages: [stage({ secret: true })], skill: "stamina", difficulty: 1 });
  give(log);
  give(log, { condition: "infection", stage: 2 });
  const { posted, seen } = step(log, { do: "wait", amount: 6, unit: "hours" });
  const keysIn = (lines) => lines.flatMap(({ type, key }) => (type === "note" ? [] : key));
  expect(keysIn(posted.card.trace).slice(-2)).toEqual(["course7", "course7.difficulty"]);
  expect(keysIn(seen.lines)).toEqual(["course", "course.difficulty"]);
});

test("an open condition is avoided before a secret one that the same weapon passes on", () => {
  const inflicts = ["infection", "poison"].map((condition) => ({ condition, by: "attack", skill: "stamina" }));
  const log = changed(tableWith({}), ({ items }) => ({
    items: items.map((item) => ({ ...item, inflicts: inflicts.map((each) => ({ ...each, difficulty: 1 })) })),
  }));
  const dice = { "Bo.attack": 15, "Ana.damage": 11, "Ana.resist": 9 };
  const { posted } = step(log, { do: "attack", by: "Bo", at: "Ana", with: "knife" }, dice);
  const checks = posted.card.trace.filter(({ type, key }) => type === "roll" && key.startsWith("avoid"));
  expect(checks.map(({ key, only }) => [key, !!only])).toEqual([
    ["avoid", false],
    ["avoid2", true],
  ]);
});

test("a weapon passes on the GM's condition, and tells only the GM if that has been deleted", () => {
  const wound = (condition) => {
    const inflicts = [{ condition, by: "attack", skill: "", difficulty: 0 }];
    const log = changed(tableWith({ stages: [stage()] }), ({ items }) => ({
      items: items.map((item) => (item.key === "knife" ? { ...item, inflicts } : item)),
    }));
    const dice = { "Bo.attack": 15, "Ana.damage": 11, "Ana.resist": 9 };
    return { ...step(log, { do: "attack", by: "Bo", at: "Ana", with: "knife" }, dice), stage: stageOf(log) };
  };
  expect(wound("own").stage).toBe(1);
  const { whole, told, stage: none } = wound("lost");
  expect([whole.includes("deleted"), told.includes("deleted"), none]).toEqual([true, false, undefined]);
});

test("one whose item has been deleted still runs, and can be lifted", () => {
  const log = tableWith({ stages: [stage(), stage()] });
  give(log);
  log.state = { ...log.state, ownConditions: () => [] };
  step(log, { do: "wait", amount: 1, unit: "hours" });
  expect(stageOf(log)).toBe(2);
  give(log, { stage: 0 });
  expect(stageOf(log)).toBeUndefined();
});
