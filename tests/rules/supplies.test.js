import { describe, expect, test } from "vitest";
import { plan } from "../../src/rules/engine/resolve";
import { changed, step } from "../support/as-a-player.js";
import { GAMES } from "../support/casts.js";
import { logFor } from "../support/memory-game.js";

describe.each([
  { ...GAMES[0], skill: "medicine" },
  { ...GAMES[1], skill: "firstAid" },
])("in $name", ({ adapter, skill }) => {
  const bandages = (id, quantity, more) => ({
    ...{ id, type: "gear", name: "Bandage", key: "", renamed: false, quantity },
    modifiers: [{ to: skill, value: 3, when: "always" }],
    ...more,
  });
  const tableWith = (things) =>
    changed(logFor(adapter, { Ana: { pc: true, carries: ["pistol"] }, Bo: { pc: true } }), ({ id, items }) => ({
      items: [...items, ...(things[id] ?? [])],
    }));
  const stacksOf = (log, who) =>
    log.state.find(who).items.flatMap(({ type, quantity }) => (type === "gear" ? quantity : []));
  const give = (log, more) => step(log, { do: "give", by: "Ana", at: "Bo", object: "own", ...more });
  const checkOf = (log) => JSON.stringify(plan(adapter.ruleset, log.state, { do: "check", by: "Bo", skill }).numbers);

  test("three of the GM's own things, given singly, are one stack", () => {
    const log = tableWith({ Ana: [bandages("own", 3)] });
    for (let count = 0; count < 3; count++) give(log, { quantity: 1 });
    expect([stacksOf(log, "Ana"), stacksOf(log, "Bo")]).toEqual([[], [3]]);
  });

  test("things of one kind give their bonus once, even in several rows", () => {
    const [none, one, rows] = [[], ["a"], ["a", "b", "c"]].map((ids) =>
      checkOf(tableWith({ Bo: ids.map((id) => bandages(id, 1)) })),
    );
    expect(one).not.toBe(none);
    expect(rows).toBe(one);
  });

  test("things of one name that differ stay apart", () => {
    const log = tableWith({ Ana: [bandages("own", 1, { description: "Poisoned" })], Bo: [bandages("his", 1)] });
    give(log);
    expect(stacksOf(log, "Bo")).toEqual([1, 1]);
  });

  test("what doesn't fit in a stack starts another", () => {
    const log = tableWith({ Ana: [bandages("own", 5)], Bo: [bandages("his", 9997)] });
    give(log);
    expect(stacksOf(log, "Bo")).toEqual([9997, 5]);
  });

  test("a macro finds a weapon that was lent and returned", () => {
    const log = tableWith({});
    const { id } = log.state.find("Ana").items.findLast(({ key }) => key === "pistol");
    give(log, { object: id });
    give(log, { by: "Bo", at: "Ana", object: "pistol" });
    expect(log.state.find("Ana").items.map((item) => item.id)).not.toContain(id);
    expect(step(log, { do: "attack", by: "Ana", at: "Bo", with: id, range: 5 }).refusal).toBeUndefined();
  });
});

test("an award that a sheet can't hold is refused whole", () => {
  const log = logFor(GAMES[0].adapter, { Ana: { points: 9990 }, Bo: { points: 0 } });
  expect(step(log, { do: "award", who: ["Bo", "Ana"], points: 10 }).refusal).toMatch(/Ana.*9999/);
  expect(log.state.everyone().map(({ points }) => points)).toEqual([9990, 0]);
});
