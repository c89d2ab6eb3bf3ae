import { expect, test } from "vitest";
import { formatCode } from "../../../src/rules/state/text";
import { parseCode, pipsOf } from "../../../src/rules/d6/character/code";

test.each([
  ["3d+2", 11],
  [" 3D + 1 ", 10],
  ["5D6", 15],
  ["3 d6+2", 11],
  ["4D+0", 12],
  ["3D−1", 8],
  ["3D-1", 8],
  ["+2", 2],
  ["0", 0],
  ["0D", 0],
  ["3D+4", 13],
  ["50D", 150],
])("reads %j as %i pips", (text, pips) => expect(parseCode(text)).toBe(pips));

test.each(["", " ", "3", "D", "3D8", "3D+", "3D2", "3D+1+1", "2.5D", "-1D", "-2", "0D-1", "50D+1", "1e2D", "tres"])(
  "refuses %j",
  (text) => expect(parseCode(text)).toBeUndefined(),
);

test("reads back every code that is written, below zero too", () => {
  for (let pips = -30; pips <= 150; pips++) expect(pipsOf(formatCode(pips))).toBe(pips);
});
