import { expect, test } from "vitest";
import { asked, fight } from "./fight";

const shot = { do: "attack", by: "Ana", at: "Bo", with: "pistol" };
const duel = (ana, bo) => fight({ Ana: { carries: ["pistol"], ...ana }, Bo: { ...bo } });

test.each([
  ["a miss offers points", {}, {}, 9, ["Ana.attack.points: 1/2/0"]],
  ["only the points that are left", { points: 1 }, {}, 9, ["Ana.attack.points: 1/0"]],
  ["no points, no question", { points: 0 }, {}, 9, []],
  ["a hit offers the reflex, and no points", {}, {}, 10, ["Bo.reflex: dodge/cojones/take"]],
  ["no Cojones, no such option", {}, { cojones: 0 }, 10, ["Bo.reflex: dodge/take"]],
  ["a dodge that needs Cojones", {}, { wounds: "severe", agility: "2D" }, 10, ["Bo.reflex: cojones/take"]],
  ["the helpless are not asked", {}, { helpless: true }, 10, ["Bo.damage: Ana rolls", "Bo.resist: Bo rolls"]],
])("%s", (_name, ana, bo, total, expected) => {
  expect(asked(duel(ana, bo).play(shot, { "Ana.attack": total }))).toEqual(expected);
});

test("the roll is on the card while its points are asked for", () => {
  const { trace } = duel().play(shot, { "Ana.attack": 9 });
  expect(trace.at(-1)).toMatchObject({ type: "roll", key: "attack", total: { value: 9 } });
});

test("a roll with Cojones is offered no points", () => {
  const table = duel();
  expect(asked(table.play({ ...shot, cojones: true }, { "Ana.attack": 9 }))).toEqual([]);
  expect(table.facts()["Ana.cojones"]).toBe(0);
});

test("a dodge that only ties is offered points, and one with Cojones pays for it", () => {
  const table = duel();
  const tie = { "Ana.attack": 12, "Bo.reflex": "dodge", "Bo.dodge": 12 };
  expect(asked(table.play(shot, tie))).toEqual(["Bo.dodge.points: 1/2/0"]);
  expect(asked(table.play(shot, { ...tie, "Bo.reflex": "cojones", "Bo.dodge": 30 }))).toEqual([]);
  expect(table.facts()).toMatchObject({ "Bo.cojones": 0, "Bo.wounds": "none" });
});

test("a stance is offered points, and a check with no difficulty is not", () => {
  expect(asked(duel().play({ do: "defend", by: "Bo" }, { "Bo.dodge": 17 }))).toEqual(["Bo.dodge.points: 1/2/0"]);
  const check = duel().play({ do: "check", by: "Bo", skill: "dodge" }, { "Bo.check": 3 });
  expect(check).toMatchObject({ needs: [], changes: [] });
});

test("the GM can overrule the total and the wound, and the card says so", () => {
  const table = duel();
  const overrides = [
    { type: "override", who: "Ana", key: "attack", value: 15 },
    { type: "override", who: "Bo", key: "wound", value: "scratched" },
  ];
  const given = { "Ana.attack": 4, "Bo.reflex": "take", "Bo.damage": 25, "Bo.resist": 3 };
  expect(table.play(shot, given, overrides).trace.at(-1).source.origin).toBe("gm");
  expect(table.statuses("Bo")).toEqual(["scratched"]);
});
