import fc from "fast-check";
import { expect } from "vitest";
import { Draft } from "../../src/rules/core/draft";
import { defaultsOf } from "../../src/rules/core/figures";
import { unspentSlots } from "../../src/rules/core/order";
import { resolve } from "../../src/rules/core/resolve";
import { snapshotOf, stateOf } from "../../src/rules/core/state";
import { restingOn, undoChanges } from "../../src/rules/core/undo";
import { randomAnswer, randomFrom, randomIntent } from "./random-play.js";

const STEPS = 60;
const after = (state, changes) => stateOf(snapshotOf(new Draft(state, changes)));

function playOut(ruleset, state, id, intent, random) {
  for (let answers = []; ;) {
    const result = resolve(ruleset, state, { id, intent, answers });
    if (!result.needs?.length) return result;
    answers = [...answers, ...result.answers, ...result.needs.map((need) => randomAnswer(need, random))];
  }
}

/** Nobody spends a slot that they don't have, or one slot twice. */
function expectSoundSlots(state, changes) {
  const draft = new Draft(state);
  for (const change of changes) {
    if (change.op === "spend") expect(unspentSlots(draft, change.who)).toContain(change.value);
    draft.apply(change);
  }
}

function fight({ ruleset, character }, cast, random, inspect, played) {
  const characters = Object.entries(cast).map(([name, fields]) => character(name, fields));
  const combat = { id: "combat", members: Object.keys(cast), round: null };
  let state = stateOf({ settings: defaultsOf(ruleset.figures), time: 0, combat, characters });
  const [standing, undone] = [[], new Set()];
  const isUndone = (id) => undone.has(id);
  for (let step = 0; step < STEPS; step++) {
    if (standing.length && random.chance(0.1)) {
      const index = Math.max(0, standing.length - random.between(1, 6));
      const [past, later] = [standing[index], standing.slice(index + 1)];
      if (restingOn(state, past, later).length) continue;
      state = after(state, undoChanges(ruleset, state, past, { later, isUndone }));
      standing.splice(index, 1);
      undone.add(past.id);
    } else {
      const [id, intent] = [`step${step}`, randomIntent(ruleset, state, random, standing.at(-1)?.trace)];
      const result = playOut(ruleset, state, id, intent, random);
      if (result.refusal) continue;
      const [past, next] = [{ id, ...result }, after(state, result.changes)];
      expect(JSON.parse(JSON.stringify(result.changes)), "changes are plain data").toEqual(result.changes);
      const back = after(next, undoChanges(ruleset, next, past, { later: [], isUndone }));
      expect(snapshotOf(back), `undo of ${JSON.stringify(intent)}`).toEqual(snapshotOf(state));
      expectSoundSlots(state, result.changes);
      played.add(intent.do);
      standing.push(past);
      state = next;
    }
    inspect(state);
  }
}

/**
 * Plays seeded random fights, with undos out of order. Every action must be undone exactly by its own undo, and
 * `inspect` sees every state. Gives the names of the actions that were played.
 */
export function playRandomFights(dialect, cast, inspect, runs = Number(process.env.ASALTO_FIGHTS ?? 100)) {
  const played = new Set();
  const property = fc.property(fc.noShrink(fc.nat()), (seed) =>
    fight(dialect, cast, randomFrom(seed), inspect, played),
  );
  fc.assert(property, { seed: 1944, numRuns: runs });
  return [...played].sort();
}
