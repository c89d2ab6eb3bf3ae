import { describe, expect, it } from "vitest";
import { asked, fight } from "./fight.js";

const trip = { do: "knockDown", by: "Ana", at: "Bo" };
const pair = (bo = {}) => fight({ Ana: {}, Bo: { carries: ["knife"], ...bo } });

describe("an opposed roll", () => {
  it("offers Cojones only to one who has it and would probably lose", () => {
    expect(asked(pair().play(trip, { "Ana.attack": 11 }))).toEqual(["Bo.oppose: Bo rolls"]);
    expect(asked(pair({ cojones: 0 }).play(trip, { "Ana.attack": 12 }))).toEqual(["Bo.oppose: Bo rolls"]);
    expect(asked(pair().play(trip, { "Ana.attack": 12 }))).toEqual(["Bo.resisting: resist/cojones"]);
  });

  it("doubles the dice when Cojones is chosen on a later pass", () => {
    const table = pair();
    const { answers } = table.play(trip, { "Ana.attack": 12 });
    expect(table.play(trip, { "Bo.resisting": "cojones" }, answers).needs[0].dice.count).toBe(6);
  });

  it("offers points to whoever is behind, and to the other only once overtaken", () => {
    const rolls = { "Ana.attack": 9, "Bo.oppose": 9 };
    const table = pair();
    expect(asked(table.play(trip, rolls))).toEqual(["Ana.attack.points: 1/2/0"]);
    const overtaken = { ...rolls, "Ana.attack.points": "1", "Ana.attack.point1": 2 };
    expect(asked(table.play(trip, overtaken))).toEqual(["Bo.oppose.points: 1/2/0"]);
    expect(asked(table.play(trip, { ...rolls, "Ana.attack.points": "0" }))).toEqual([]);
    expect(asked(table.play(trip, { ...rolls, "Bo.oppose": 8 }))).toEqual(["Bo.oppose.points: 1/2/0"]);
  });

  it("offers points that could turn a drop into a snatch", () => {
    const disarm = (total) =>
      pair({ points: 0 }).play({ ...trip, do: "disarm" }, { "Ana.attack": total, "Bo.oppose": 5 });
    expect(asked(disarm(9))).toEqual(["Ana.attack.points: 1/2/0"]);
    expect(asked(disarm(10))).toEqual([]);
  });

  it("follows the GM's number to beat", () => {
    const table = fight({ Ana: { points: 0 }, Bo: { points: 0, carries: ["knife"] } });
    const override = { type: "override", who: "Ana", key: "opposed", value: 3 };
    const { changes } = table.play({ ...trip, do: "disarm" }, { "Ana.attack": 7, "Bo.oppose": 15 }, [override]);
    expect(changes.map(({ op }) => op)).toEqual(["take", "give"]);
  });
});

it("offers points against asphyxia, but not as a round starts", () => {
  const table = pair();
  const strangle = { ...trip, do: "strangle" };
  const harm = { "Bo.damage": 5, "Bo.resist": 9 };
  const hit = { ...harm, "Ana.attack": 19, "Bo.reflex": "take" };
  expect(asked(table.play(strangle, { ...hit, "Bo.stamina": 4 }))).toEqual(["Bo.stamina.points: 1/2/0"]);
  table.play(strangle, { ...hit, "Bo.stamina": 5 });
  expect(asked(table.play({ do: "round" }, { ...harm, "Bo.stamina": 9, "Ana.initiative": 9 }))).toEqual([]);
  expect(table.facts()["Bo.is.unconscious"]).toBe(true);
});
