import fc from "fast-check";
import { expect } from "vitest";
import { Draft } from "../../src/rules/core/draft";
import { unspentSlots } from "../../src/rules/core/turn-order";
import { snapshotOf } from "../../src/rules/core/state";
import { logFor, passWith, undoIn } from "./memory-game.js";
import { campaignIntent, randomAnswer, randomFrom, randomIntent } from "./random-play.js";

const STEPS = 80;

export const FIGHTS = Number(process.env.ASALTO_FIGHTS ?? 100);

export const SEED = Number(process.env.ASALTO_SEED ?? 1944);

/** Nobody spends a slot that they don't have, or one slot twice. */
function expectSoundSlots(state, changes) {
  const draft = new Draft(state);
  for (const change of changes) {
    if (change.op === "spend") expect(unspentSlots(draft, change.who)).toContain(change.value);
    draft.apply(change);
  }
}

function expectOneToASeat(state) {
  const seats = state.everyone().flatMap(({ marks }) => marks.filter(({ kind }) => kind === "aboard"));
  expect(new Set(seats.map(({ at, seat }) => `${at} ${seat}`)).size).toBe(seats.length);
  expect(state.everyone().filter(({ marks }) => marks.filter(({ kind }) => kind === "aboard").length > 1)).toEqual([]);
}

function fight(adapter, cast, random, inspect, played) {
  const log = logFor(adapter, cast);
  const supply = (need) => randomAnswer(need, random);
  for (let step = 0; step < STEPS; step++) {
    const { state } = log;
    const standing = [...log.cards.values()];
    if (standing.length && random.chance(0.1))
      undoIn(log, standing[Math.max(0, standing.length - random.between(1, 6))].id, supply);
    else {
      const id = `step${step}`;
      const intent = random.chance(0.08)
        ? campaignIntent(adapter.ruleset, state, random)
        : randomIntent(adapter.ruleset, state, random, standing.at(-1)?.trace);
      const pass = passWith(log, id, intent, supply);
      if (pass.refusal) continue;
      expect(JSON.parse(JSON.stringify(pass.changes)), "changes are plain data").toEqual(pass.changes);
      expectSoundSlots(state, pass.changes);
      pass.apply();
      undoIn(log, id);
      expect(snapshotOf(log.state), `undo of ${JSON.stringify(intent)}`).toEqual(snapshotOf(state));
      pass.apply();
      played.add(intent.do);
    }
    expectOneToASeat(log.state);
    inspect(log.state);
  }
}

/**
 * Plays seeded random fights, with undos out of order. Every action must be undone exactly by its own undo, and
 * `inspect` sees every state. Gives the names of the actions that were played.
 */
export function playRandomFights(adapter, cast, inspect, runs = FIGHTS) {
  const played = new Set();
  const property = fc.property(fc.noShrink(fc.nat()), (seed) =>
    fight(adapter, cast, randomFrom(seed), inspect, played),
  );
  fc.assert(property, { seed: SEED, numRuns: runs });
  return [...played].sort();
}
