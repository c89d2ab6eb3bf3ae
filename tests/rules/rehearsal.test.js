import { expect, test } from "vitest";
import { summaryOfRehearsal } from "../../src/formats/rehearsal";
import { cdgAdapter } from "../../src/formats/replay/cdg";
import { d6Adapter } from "../../src/formats/replay/d6";
import { catchRefusal } from "../../src/rules/engine/refusal";
import { MAX_ROUNDS, rehearse } from "../../src/rules/shared/squads/rehearsal";
import { snapshotOf, stateOf } from "../../src/rules/state/state";
import { logFor } from "../support/memory-game.js";

function summaryOf(adapter, state, fights, options) {
  const tallies = rehearse(adapter.ruleset, state, { seed: 1, ...options });
  for (let played = 1; played < fights; played++) tallies.next();
  return summaryOfRehearsal(tallies.next().value);
}

const withSettings = (state, settings) =>
  stateOf({ ...snapshotOf(state), settings: { ...state.settings, ...settings } });

/** Within four standard errors. */
function expectShare(share, exact, fights) {
  expect(Math.abs(share - exact)).toBeLessThan(4 * Math.sqrt((exact * (1 - exact)) / fights));
}

test("a knife duel in which the first hit kills comes out as it works out exactly", () => {
  const duellist = (knife, dexterity, pc) => ({ knife, dexterity, pc, life: 1, carries: ["knife"] });
  // With no fumbles there is no morale check, and nothing carries over from one round to the next.
  const state = withSettings(logFor(cdgAdapter, { Ana: duellist(30, 60, true), X: duellist(50, 40, false) }).state, {
    fumbleAbove: 100,
  });
  const fights = 4000;
  const { winners, rounds, meanRounds, pcs } = summaryOf(cdgAdapter, state, fights);
  // Ana strikes first. Both miss in 0.7 × 0.5 of the rounds.
  const goesOn = 0.35;
  expectShare(winners[0].share, 0.3 / (1 - goesOn), fights);
  for (const { round, share } of rounds.slice(0, 3)) expectShare(share, goesOn ** (round - 1) * (1 - goesOn), fights);
  expect(meanRounds).toBeCloseTo(1 / (1 - goesOn), 1);
  expect(pcs).toEqual([{ who: "Ana", falls: winners[1].share, dies: winners[1].share }]);
  expect(winners.map(({ id }) => id)).toEqual(["friendly", "hostile", "nobody"]);
});

const gunfight = logFor(d6Adapter, {
  Ana: { pc: true, dodge: "9D", carries: ["revolver"] },
  X: { carries: ["revolver"] },
}).state;

test("equal D6 gunmen win as often as each other, and falling is likelier than dying", () => {
  const { winners, pcs } = summaryOf(d6Adapter, gunfight, 400);
  expectShare(winners[0].share, 0.5, 400);
  expect(pcs[0].falls).toBeGreaterThan(pcs[0].dies);
  expect(pcs[0].dies).toBeGreaterThan(0);
});

test("a seed gives the same fights again, and the state is left as it was", () => {
  const before = structuredClone(snapshotOf(gunfight));
  expect(summaryOf(d6Adapter, gunfight, 20)).toEqual(summaryOf(d6Adapter, gunfight, 20));
  expect(summaryOf(d6Adapter, gunfight, 20, { seed: 2 })).not.toEqual(summaryOf(d6Adapter, gunfight, 20));
  expect(snapshotOf(gunfight)).toEqual(before);
});

test("standing orders count", () => {
  const standingAnswer = ({ type, who, key, topic }) =>
    who === "Ana" && topic === "reflex" ? { type, who, key, option: "dodge" } : undefined;
  expect(summaryOf(d6Adapter, gunfight, 40, { standingAnswer })).not.toEqual(summaryOf(d6Adapter, gunfight, 40));
});

test("those out of range close in, and a fight that nobody can win ends with no winner", () => {
  const characters = gunfight.everyone().map((each, index) => ({ ...each, position: { x: 5000 * index, y: 0 } }));
  expect(summaryOf(d6Adapter, stateOf({ ...snapshotOf(gunfight), characters }), 20)).toEqual(
    summaryOf(d6Adapter, gunfight, 20),
  );
  const unarmed = summaryOf(cdgAdapter, logFor(cdgAdapter, { Ana: { pc: true }, X: {} }).state, 2);
  expect([unarmed.winners.at(-1).share, unarmed.meanRounds]).toEqual([1, MAX_ROUNDS]);
});

test("one side alone is refused", () => {
  const { refusal } = catchRefusal(() => summaryOf(d6Adapter, logFor(d6Adapter, { X: {}, Y: {} }).state, 1));
  expect(refusal.reason.key).toBe("rehearsal.oneSide");
});
