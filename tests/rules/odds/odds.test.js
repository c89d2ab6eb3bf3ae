import { expect, test } from "vitest";
import { compare, SITUATIONS } from "./compare.js";
import { setUp } from "./situations.js";

const COUNT = 300;
/** Four standard errors, and a little for the outcomes that hardly ever come. */
const toleranceOf = (chance) => 4 * Math.sqrt(Math.abs(chance * (1 - chance)) / COUNT) + 2 / COUNT;
const onlyAna = (who) => who === "Ana";
const shares = (list) => Object.fromEntries(list.map(({ id, chance }) => [id, Number(chance.toFixed(9))]));

test.each(SITUATIONS)("the odds agree with the rules in $name", (situation) => {
  const claims = compare(situation, COUNT, 1944);
  expect(claims.length).toBeGreaterThan(0);
  expect(claims.filter(({ gap, chance }) => !(gap <= toleranceOf(chance)))).toEqual([]);
  for (const { outcomes } of situation.build().odds.filter((row) => row.outcomes)) {
    expect(outcomes.reduce((total, { chance }) => total + chance, 0)).toBeCloseTo(1, 9);
  }
});

test.each([
  ["1D", 7, "complication", 1 / 6],
  ["1D", 14, "complication", 5 / 216],
  ["2D", 7, "complication", 21 / 36],
  ["2D+1", 2, "cancel", 5 / 6],
  // After a wild 1, only the lower of the other two is left.
  ["3D", 4, "cancel", 5 / 6 + 9 / 216],
])("%s reaches %i, with the wild 1 as %s, as worked by hand", (agility, difficulty, wildOne, chance) => {
  const { odds } = setUp(
    "d6",
    { do: "check", skill: "agility", difficulty },
    { settings: { wildOne }, Ana: { agility } },
  );
  expect(odds[0].chance).toBeCloseTo(chance, 12);
});

test("a score of 63 has the grades worked by hand", () => {
  const [{ outcomes }] = setUp("cdg", { do: "check", skill: "hide" }).odds;
  expect(shares(outcomes)).toMatchObject({ critical: 0.06, success: 0.5, lowSuccess: 0.07, lowFailure: 0.06 });
});

test.each([
  ["d6", { do: "attack", at: ["Bo"], with: "revolver" }, { strength: "6D", armour: "3D" }],
  ["d6", { do: "throw", at: "Bo" }, { agility: "6D" }],
  ["cdg", { do: "attack", at: ["Bo"], with: "rifle" }, { life: 3 }],
  ["cdg", { do: "brawl", at: "Bo" }, { unarmed: 95 }],
])("%s %o tells of the other's sheet only to one who may read it", (ruleset, intent, Bo) => {
  const seen = (changed, knows) => setUp(ruleset, intent, changed, knows).odds;
  expect(seen({ Bo }, onlyAna)).toEqual(seen({}, onlyAna));
  expect(seen({ Bo })).not.toEqual(seen({}));
});

test("a pool too large to roll has no odds", () => {
  const modifiers = Array(6).fill({ to: "check", label: "Too many", value: 60 });
  expect(setUp("d6", { do: "check", skill: "agility", difficulty: 5, modifiers }).odds).toEqual([]);
});

test("a check asked of a group has no winner", () => {
  const oddsFor = (who) => setUp("cdg", { do: "request", who, skill: "hide" }).odds;
  expect(oddsFor(["Ana", "Bo"])).toEqual([]);
  expect(oddsFor(["Ana"])[0].chance).toBeCloseTo(0.63);
});
