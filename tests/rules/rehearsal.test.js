import { expect, test } from "vitest";
import { summaryOfRehearsal } from "../../src/formats/rehearsal";
import { cdgAdapter } from "../../src/formats/replay/cdg";
import { d6Adapter } from "../../src/formats/replay/d6";
import { catchRefusal } from "../../src/rules/engine/refusal";
import { addTallies, MAX_ROUNDS, rehearse } from "../../src/rules/shared/squads/rehearsal";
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
  const orders = [{ who: "Ana", orders: [{ topic: "reflex", option: "dodge" }] }];
  expect(summaryOf(d6Adapter, gunfight, 40, { orders })).not.toEqual(summaryOf(d6Adapter, gunfight, 40));
});

test("the fights are the same however many share them", () => {
  const share = (first, every, fights) => {
    const tallies = rehearse(d6Adapter.ruleset, gunfight, { seed: 1, first, every });
    return Array.from({ length: fights }, () => tallies.next().value).at(-1);
  };
  expect([0, 1, 2].map((first) => share(first, 3, 10)).reduce(addTallies)).toEqual(share(0, 1, 30));
});

test("on a map fighters pay for closing in, go round walls, and take cover", () => {
  const brawlers = (metres, walls) =>
    logFor(
      d6Adapter,
      { Ana: { pc: true, position: [0, 0] }, X: { brawling: "9D", damageBonus: "20D", position: [metres, 0] } },
      walls,
    ).state;
  const rounds = (state) => summaryOf(d6Adapter, state, 20).meanRounds;
  expect(rounds(brawlers(1))).toBeLessThan(1.5);
  expect(rounds(brawlers(100))).toBeGreaterThan(5);
  expect(rounds(brawlers(4, [{ from: [2.5, -40], to: [2.5, 40], kind: "solid" }]))).toBeGreaterThan(3);

  const shooters = {
    Ana: { pc: true, carries: ["revolver"], position: [0, 0] },
    X: { carries: ["revolver"], position: [18, 0] },
  };
  const wins = (walls) => summaryOf(d6Adapter, logFor(d6Adapter, shooters, walls).state, 200).winners[0].share;
  expect(wins([{ from: [1.5, 2.5], to: [1.5, 5], kind: "low" }])).toBeGreaterThan(wins() + 0.15);
});

test("a fight that nobody can win ends with no winner", () => {
  const unarmed = summaryOf(cdgAdapter, logFor(cdgAdapter, { Ana: { pc: true }, X: {} }).state, 2);
  expect([unarmed.winners.at(-1).share, unarmed.meanRounds]).toEqual([1, MAX_ROUNDS]);
});

test("one side alone is refused", () => {
  const { refusal } = catchRefusal(() => summaryOf(d6Adapter, logFor(d6Adapter, { X: {}, Y: {} }).state, 1));
  expect(refusal.reason.key).toBe("rehearsal.oneSide");
});
