import { expect, test } from "vitest";
import { asked, fight, refusalOf } from "./fight";

const boost = { do: "boost", by: "Ana" };
const onTracker = (table, who) => table.buttons(who).flatMap(({ tracker, intent }) => (tracker ? intent.do : []));

function started(members) {
  const table = fight({ Ana: { pc: true }, Bo: {}, Cruz: {} }, members ?? ["Ana", "Bo"]);
  return { ...table, card: table.play({ do: "round" }, { "Ana.initiative": 9, "Bo.initiative": 15 }) };
}

test("a round needs everybody's dice at once, and asks nothing", () => {
  expect(asked(fight({ Ana: {}, Bo: {} }).play({ do: "round" }))).toEqual([
    "Ana.initiative: Ana rolls",
    "Bo.initiative: Bo rolls",
  ]);
});

test("armed Cojones is spent on the next initiative only, and rules out points", () => {
  const table = fight({ Ana: { pc: true, cojones: 2 } });
  table.play({ do: "arm", by: "Ana", active: true });
  expect(table.buttons("Ana").find(({ active, group }) => active && group === "initiative").intent).toEqual({
    do: "arm",
    by: "Ana",
    active: false,
  });
  expect(table.play({ do: "round" }, { "Ana.initiative": 20 }).trace).toMatchObject([{ dice: { count: 6 } }]);
  expect(refusalOf(table.play(boost))).toBe("d6.refused.pointsWithCojones");
  expect(table.play({ do: "round" }, { "Ana.initiative": 9 }).trace[0].dice.count).toBe(3);
  expect(table.facts()["Ana.cojones"]).toBe(1);
});

test("two points can be added to initiative, one at a time", () => {
  const table = started();
  const buttons = table.card.trace.filter(({ type }) => type === "offer");
  expect(buttons.map(({ intent }) => intent)).toEqual([{ ...boost, round: 1 }]);
  expect(onTracker(table, "Ana")).toEqual(["arm", "boost"]);
  table.play(boost, { "Ana.initiative": 4 });
  table.play(boost, { "Ana.initiative": 3 });
  expect(table.facts()).toMatchObject({ order: ["Ana 16", "Bo 15", "Ana 6", "Bo 5"], "Ana.points": 3 });
  expect(refusalOf(table.play(boost))).toBe("d6.refused.tooManyPoints");
  expect(onTracker(table, "Ana")).toEqual(["arm"]);
});

test("initiative is settled by the round's first action, and an old card's button by the next round", () => {
  const table = started();
  table.play({ do: "pass", by: "Bo" });
  expect(refusalOf(table.play(boost))).toBe("d6.refused.roundBegun");
  table.play({ do: "round" }, { "Ana.initiative": 9, "Bo.initiative": 15 });
  expect(refusalOf(table.play({ ...boost, round: 1 }))).toBe("refused.roundOver");
});

test("a newcomer gets only the slots still to come, also on coming back", () => {
  const table = started();
  table.play({ do: "pass", by: "Bo" });
  table.setMembers("Ana", "Bo", "Cruz");
  table.play({ do: "join", who: ["Ana", "Cruz"] }, { "Cruz.initiative": 27 });
  expect(table.facts().order).toEqual(["Ana 9", "Cruz 7", "Bo 5"]);
  table.play({ do: "leave", who: ["Cruz"] });
  table.play({ do: "join", who: ["Cruz"] }, { "Cruz.initiative": 13 });
  expect(table.facts().order).toEqual(["Ana 9", "Bo 5", "Cruz 3"]);
});

test("only passing the last slot starts the next round", () => {
  const table = started();
  const next = ["Bo", "Ana", "Bo"].map((by) => table.play({ do: "pass", by, advance: true }).next);
  expect(next).toEqual([[], [], [{ do: "round", after: 1 }]]);
});
