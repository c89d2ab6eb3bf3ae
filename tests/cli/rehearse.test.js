import { expect, it } from "vitest";
import { replay } from "../support/command.js";

const DUEL = `ruleset: cdg
cases:
  - name: Duelo
    cast: {Íñigo: {pc: true, side: Alfa, carries: [rifle]}, Kranz: {carries: [pistol]}}
`;

const rehearse = (content, ...args) => replay(content, args, { command: "rehearse" });

it("tells who wins, how long it lasts, the risks and what it assumed, from a file with no steps", () => {
  const { status, stdout } = rehearse(DUEL);
  expect(status).toBe(0);
  expect(stdout).toMatch(
    /Fights played: 500[^]*% +Alfa[^]*The enemies[^]*on average[^]*Íñigo: falls \d+%[^]*What it assumes/,
  );
});

it("gives the same JSON for the same seed, and another for another @exhaustive", () => {
  const run = (seed) => JSON.parse(rehearse(DUEL, "--json", "--fights", "40", "--seed", seed).stdout).cases[0];
  const first = run("7");
  expect(first).toMatchObject({ name: "Duelo", fights: 40, pcs: [{ who: "Íñigo" }] });
  expect(first.winners.reduce((sum, { share }) => sum + share, 0)).toBeCloseTo(1);
  expect(run("7")).toEqual(first);
  expect(run("8")).not.toEqual(first);
});

it.each([
  ["a bad seed", DUEL, ["--seed", "x"], 2, "--seed takes a whole number"],
  ["no fights", DUEL, ["--fights", "0"], 2, "--fights takes a whole number from 1"],
  ["one side", DUEL.replace("pc: true, side: Alfa, ", ""), [], 1, "needs two sides"],
  ["a bad cast", DUEL.replace("rifle", "laser"), [], 1, "Íñigo"],
  ["no cases", "ruleset: d6\ncases: []\n", [], 2, "no case"],
])("names the cause of %s", (_name, content, args, status, cause) => {
  expect(rehearse(content, ...args)).toMatchObject({ status, stderr: expect.stringContaining(cause) });
});
