import { existsSync } from "node:fs";
import { expect, test } from "vitest";
import { d6 } from "../../../src/rules/d6";
import { WOUND_LEVELS } from "../../../src/rules/d6/wounds/wounds";
import { fight, refusalOf } from "./fight";

const toggle = (status, active, force) => ({ do: "status", by: "Ana", status, active, force });
const ids = d6.conditions.statuses.map(({ id }) => id);

test("every status has its icon", () => {
  expect(ids.filter((id) => !existsSync(`icons/status/${id}.svg`))).toEqual([]);
});

const AFFLICTIONS = ["stunned", "unconscious", "surprised", "helpless", "scratched", ...WOUND_LEVELS];

test.each(AFFLICTIONS)("only the GM sets and clears %s", (id) => {
  const table = fight({ Ana: {} });
  expect(refusalOf(table.play(toggle(id, true)))).toBe("status.gmOnly");
  expect(table.play(toggle(id, true, true)).trace.map(({ text }) => text.key)).toEqual(["status.on"]);
  expect(table.statuses("Ana")).toEqual([id]);
  table.play(toggle(id, false, true));
  expect(table.statuses("Ana")).toEqual([]);
});

test("the GM can lower a wound level", () => {
  const table = fight({ Ana: { wounds: "mortal" } });
  table.play(toggle("wounded", true, true));
  expect(table.facts()["Ana.wounds"]).toBe("wounded");
});

test("a player pays for a stance, and drops it freely", () => {
  const table = fight({ Ana: { points: 0 } });
  table.play({ do: "round" }, { "Ana.initiative": 15 });
  expect(refusalOf(table.play(toggle("partialDefence", true)))).toBe("d6.refused.partialAlone");
  table.play(toggle("totalDefence", true), { "Ana.dodge": 8 });
  expect(table.facts()).toMatchObject({ "Ana.defence": 18, "Ana.slots": [5] });
  table.play(toggle("totalDefence", false));
  expect(table.facts()).toMatchObject({ "Ana.defence": 10, "Ana.slots": [5] });
});

test("surprise marked before a fight lasts its first round, and can be set and lifted within one", () => {
  const table = fight({ Ana: {}, Bo: {} });
  table.play(toggle("surprised", true, true));
  table.play({ do: "round" }, { "Bo.initiative": 12 });
  expect(table.facts()).toMatchObject({ "Ana.is.surprised": true, "Ana.slots": [] });
  table.play({ do: "round" }, { "Ana.initiative": 9, "Bo.initiative": 12 });
  expect(table.facts()).toMatchObject({ "Ana.is.surprised": false, "Ana.slots": [9] });
  table.play(toggle("surprised", true, true));
  expect(table.facts()).toMatchObject({ "Ana.defence": 3, "Ana.slots": [] });
  table.play(toggle("surprised", false, true), { "Ana.initiative": 14 });
  expect(table.facts()).toMatchObject({ "Ana.defence": 10, "Ana.slots": [4] });
});

test("reloading is offered only when bullets are missing, and covering fire only when there are enough", () => {
  const table = fight({ Ana: { carries: ["pistol", "revolver", "knife"], ammo: { revolver: 5 } } });
  const beside = table.buttons("Ana").flatMap(({ item, intent }) => (item ? intent.do : []));
  expect(beside).toEqual(["attack", "coveringFire", "attack", "reload", "attack"]);
});
