import { expect, test } from "vitest";
import { d6Adapter } from "../../../src/formats/replay/d6";
import { asked, fight, refusalOf } from "./fight";

const notesOf = ({ trace }) => trace.flatMap(({ text }) => text?.key ?? []);
const toggle = (status, active, force) => ({ do: "status", by: "Ana", status, active, force });

test("several targets are all asked at once, and one's damage doesn't wait for another's answer", () => {
  const table = fight({ Ana: { carries: ["smg"] }, Bo: { cojones: 0 }, Cruz: { cojones: 0 } });
  const intent = { do: "attack", by: "Ana", at: ["Bo", "Cruz"], with: "smg", mode: "auto", range: [5, null] };
  expect(asked(table.play(intent, { "Ana.attack": 15 }))).toEqual(["Bo.reflex: dodge/take", "Cruz.reflex: dodge/take"]);
  expect(asked(table.play(intent, { "Ana.attack": 15, "Cruz.reflex": "take" }))).toEqual([
    "Bo.reflex: dodge/take",
    "Cruz.damage: Ana rolls",
    "Cruz.resist: Cruz rolls",
  ]);
  expect(asked(table.play(intent, { "Ana.attack": 12 }))).toEqual(["Ana.attack.points: 1/2/0"]);
  expect(refusalOf(table.play({ ...intent, range: [5, 5, 5] }))).toBe("d6.refused.onePerTarget");
});

test("a second try at Medicine within a day is flagged, and one after it isn't", () => {
  const table = fight({ Ana: { points: 0 }, Bo: { wounds: "wounded" } });
  const treat = () => notesOf(table.play({ do: "heal", by: "Ana", at: "Bo" }, { "Ana.check": 5 }));
  expect(treat()).toEqual([]);
  expect(treat()).toEqual(["d6.note.treatedAgain"]);
  table.play({ do: "wait", seconds: 24 * 3600 });
  expect(treat()).toEqual([]);
});

test("a clock moved from elsewhere counts for the dying, unless it goes back", () => {
  const table = fight({ Ana: { wounds: "mortal" } });
  expect(asked(table.play({ do: "wait", from: 50, seconds: 10 }))).toEqual(["Ana.check: Ana rolls"]);
  expect(asked(table.play({ do: "wait", from: 60, seconds: 59 }))).toEqual([]);
  expect(asked(table.play({ do: "wait", from: 200, seconds: -150 }))).toEqual([]);
});

test("a player's posture icon has the action's price, and the GM's has none", () => {
  const table = fight({ Ana: {} });
  table.play({ do: "round" }, { "Ana.initiative": 15 });
  for (const force of [true, false]) {
    table.play(toggle("prone", true, force));
    table.play(toggle("prone", false, force));
    expect(table.facts()).toMatchObject({ "Ana.is.prone": false, "Ana.slots": force ? [15, 5] : [5] });
  }
});

test("aim comes only from its action, and a player can't shrug off an all-out attack", () => {
  const table = fight({ Ana: { points: 0 }, Bo: {} });
  expect(refusalOf(table.play(toggle("aiming", true, true)))).toBe("d6.refused.needsAction");
  table.play({ do: "attack", by: "Ana", at: "Bo", allOut: true }, { "Ana.attack": 5 });
  expect(refusalOf(table.play(toggle("allOut", false)))).toBe("status.gmOnly");
});

test("crossing is offered to the others only while the fire lasts", () => {
  const table = fight({ Ana: { carries: ["smg"], points: 0 }, Bo: {} });
  const crossers = () => ["Ana", "Bo"].filter((who) => table.buttons(who).some(({ intent }) => intent.do === "cross"));
  table.play({ do: "coveringFire", by: "Ana", with: "smg" }, { "Ana.attack": 5 });
  expect(crossers()).toEqual(["Bo"]);
  table.play(toggle("covering", false));
  expect(crossers()).toEqual([]);
});

test("a cast takes a bare number only as armour of less than a die", () => {
  for (const fields of [{ firearms: 5 }, { strength: 2 }, { damageBonus: 2 }, { armour: 3 }]) {
    expect(() => d6Adapter.character("Ana", fields)).toThrow("refused.badField");
  }
  expect(d6Adapter.character("Ana", { armour: 2 }).items.at(-1).protection).toBe("+2");
});
