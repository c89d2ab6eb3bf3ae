import fc from "fast-check";
import { Draft } from "../../src/rules/engine/draft";
import { unspentSlots } from "../../src/rules/shared/turns/turn-order";
import { snapshotOf } from "../../src/rules/state/state";
import { logFor, passWith, undoIn } from "./memory-game.js";
import { campaignIntent, randomAnswer, randomFrom, randomIntent } from "./random-play.js";
import { expectSame } from "./expect-same.js";

const STEPS = 80;

export const FIGHTS = Number(process.env.ASALTO_FIGHTS ?? 100);

export const SEED = Number(process.env.ASALTO_SEED ?? 1944);

/** Nobody spends a slot that they don't have, or one slot twice. */
function expectSoundSlots(state, changes) {
  const draft = new Draft(state);
  for (const change of changes) {
    if (change.op === "spend") expectSame(unspentSlots(draft, change.who).includes(change.value), true, "has the slot");
    draft.apply(change);
  }
}

function expectOneToASeat(state) {
  const seats = state.everyone().flatMap(({ marks }) => marks.filter(({ kind }) => kind === "aboard"));
  expectSame(new Set(seats.map(({ at, seat }) => `${at} ${seat}`)).size, seats.length, "one to a seat");
  expectSame(
    state.everyone().filter(({ marks }) => marks.filter(({ kind }) => kind === "aboard").length > 1),
    [],
  );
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
      expectSame(JSON.parse(JSON.stringify(pass.changes)), pass.changes, "changes are plain data");
      expectSoundSlots(state, pass.changes);
      pass.apply();
      undoIn(log, id);
      expectSame(snapshotOf(log.state), snapshotOf(state), () => `undo of ${JSON.stringify(intent)}`);
      pass.apply();
      played.add(intent.do);
    }
    expectOneToASeat(log.state);
    inspect(log.state);
  }
}

/**
 * Plays seeded random fights, with undos out of order. Every action must be undone exactly by its own undo, and
 * `inspect` sees every state. More fights follow while one of the `actions` has not come up, since some are rare. Gives
 * those that never did.
 */
export function playRandomFights(adapter, cast, inspect, actions) {
  const played = new Set();
  const property = fc.property(fc.noShrink(fc.nat()), (seed) =>
    fight(adapter, cast, randomFrom(seed), inspect, played),
  );
  const missing = () => actions.filter((action) => !played.has(action));
  fc.assert(property, { seed: SEED, numRuns: FIGHTS });
  for (let more = 1; more <= 100 && missing().length; more++)
    fc.assert(property, { seed: SEED ^ (more << 20), numRuns: 10 });
  return missing();
}
