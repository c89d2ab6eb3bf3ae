import { describe, expect, it } from "vitest";
import { EQUIPMENT } from "../../../src/rules/cdg/character/equipment";
import { parseFormula } from "../../../src/rules/cdg/formula";
import { rankName } from "../../../src/rules/cdg/command/chain";
import { SKILLS } from "../../../src/rules/cdg/character/skills";
import { suggestedBlows, suggestedLife } from "../../../src/rules/cdg/character/vitals";
import { formatDice } from "../../../src/rules/dice/dice";
import { inEnglish } from "../../support/words.js";

describe("a damage formula", () => {
  it.each([
    ["1d10", "1D10"],
    [" 2D6 + 2 ", "2D6+2"],
    ["D6", "1D6"],
    ["2d6-1", "2D6−1"],
    ["2D6−1", "2D6−1"],
    ["1D4-0", "1D4"],
  ])("%s is %s", (typed, tidy) => expect(formatDice(parseFormula(typed))).toBe(tidy));

  it.each(["", "3D", "7", "0D6", "1D1", "101D6", "1D1001", "1D6+", "1D6+1D4", "1.5D6", "-1D6"])(
    "“%s” is none",
    (typed) => expect(parseFormula(typed)).toBeUndefined(),
  );
});

it("gives every stock weapon a stock skill and tidy damage", () => {
  for (const { skill, shortDamage, mediumDamage, longDamage } of EQUIPMENT) {
    expect(SKILLS.map(({ key }) => key)).toContain(skill);
    for (const damage of [shortDamage, mediumDamage, longDamage]) expect(formatDice(parseFormula(damage))).toBe(damage);
  }
});

it("rounds the suggested points down", () => {
  const body = { strength: 60, constitution: 79 };
  expect([suggestedLife(body), suggestedBlows(body)]).toEqual([17, 11]);
});

it("names a rank on the ladder, off it, and as the GM has typed it", () => {
  const names = [rankName({}, 4), rankName({}, 9), rankName({ rank4: "Hauptmann" }, 4)];
  expect(names.map(inEnglish)).toEqual(["Captain", "Rank 9", "Hauptmann"]);
});
