import fc from "fast-check";
import { expect, test } from "vitest";
import { cardSeenBy, namesFor } from "../../src/rules/knowledge/card-view";
import { namedBy } from "../../src/rules/engine/intent";
import { allTurns } from "../../src/rules/shared/turns/turn-order";
import { snapshotOf, stateOf } from "../../src/rules/state/state";
import { stateSeenBy, viewerOf } from "../../src/rules/knowledge/viewer";
import { GAMES } from "../support/casts.js";
import { logFor, passWith } from "../support/memory-game.js";
import { FIGHTS, SEED } from "../support/random-fight.js";
import { answersFrom, randomFrom, randomIntent } from "../support/random-play.js";
import { expectSame } from "../support/expect-same.js";

/** Two worlds that differ only in a secret are played alike, and must look the same to Ana's player. */

const [D6, CDG] = GAMES;
const SPIES = {
  d6: { firearms: "4D", brawling: "4D", dodge: "4D", carries: ["smg", "knife"] },
  cdg: { side: "b", rifle: 60, life: 25, carries: ["rifle", "knife"] },
};
const scripts = fc.array(fc.noShrink(fc.noBias(fc.nat())), { maxLength: 30, size: "max" });

function changed(log, who, fields) {
  const characters = log.state.everyone().map((each) => (each.id === who ? { ...each, ...fields } : each));
  log.state = stateOf({ ...snapshotOf(log.state), characters });
  return log;
}

/** A world. Its `spy`, if it has one, is hidden and has the fields given. */
const worldOf = ({ name, adapter, cast }, spy) =>
  changed(logFor(adapter, { ...cast, ...(spy && { Spy: { ...SPIES[name], ...spy } }) }), "Spy", { hidden: true });

const playerIn = (ruleset, state) => viewerOf(ruleset, state, { user: "ana", gm: false, owns: (who) => who === "Ana" });

/** Plays one step. Gives its last pass, and its card as the player sees it after each round of answers. */
function play(ruleset, log, id, intent, supply, secrecy = "public") {
  const cards = [];
  for (let asked = []; ;) {
    const known = new Set(asked.map((need) => JSON.stringify(need)));
    const pass = passWith(log, id, intent, (need) =>
      need.type === "roll" || known.has(JSON.stringify(need)) ? supply(need) : undefined,
    );
    if (pass.refusal) return { pass, cards };
    const titles = [ruleset.actions[intent.do].title(log.state, intent)];
    const card = { ...pass, requester: "gm", secrecy, intent, titles, refusals: [], names: [] };
    const seen = cardSeenBy(ruleset, playerIn(ruleset, log.state), {
      ...card,
      names: namesFor(ruleset, card, log.state),
    });
    if (seen && (!pass.needs.length || seen.needs.length)) cards.push(seen);
    if (!pass.needs.length) return { pass, cards };
    asked = [...asked, ...pass.needs];
  }
}

/** The tracker, and Ana's sheet with its dialogs. */
function screenOf(ruleset, whole) {
  const viewer = playerIn(ruleset, whole);
  const state = stateSeenBy(viewer, whole);
  const offers = ruleset.buttons(state, state.find("Ana"));
  return {
    turns: allTurns(state).map(({ who, value }) => [who, value]),
    rows: state
      .everyone()
      .map((each) => [
        each.id,
        ruleset.conditions.statusesOf(state, each),
        viewer.knows(each.id) && ruleset.gauges(state, each),
      ]),
    dialogs: offers.map(({ intent }) => [intent, ruleset.actions[intent.do].form?.(state, intent)]),
  };
}

/** A wound's size shows, even when it is more than its victim had left. */
const woundIn = ({ text }) => text.key === "cdg.note.wound" && text.params.amount;

/** What the player is right to learn of a step: how it came out for those whom they see. */
function outcomeOf({ refusal, trace = [], changes = [], answers = [] }, isSecret) {
  return JSON.stringify([
    !refusal,
    trace.flatMap((line) =>
      line.type === "test" ? line.outcome : line.type === "note" ? [line.text.key, line.who, woundIn(line)] : [],
    ),
    answers.flatMap(({ type, who, key, option }) => (type === "choice" ? [who, key, option] : [])),
    changes.filter((change) => change.op !== "round" && !isSecret(change)),
  ]);
}

/** `step` plays one seed in both worlds, and gives the two results. With none, the worlds have parted in public. */
function expectAlike({ adapter: { ruleset } }, worlds, step) {
  let compared = 0;
  const property = fc.property(scripts, (script) => {
    const logs = worlds();
    for (const [at, seed] of script.entries()) {
      const played = step(ruleset, logs, `step${at}`, seed);
      if (!played) continue;
      for (const { pass } of played) pass?.apply?.();
      const [one, other] = logs.map((log, side) => [played[side].cards, screenOf(ruleset, log.state)]);
      expectSame(one, other, () => JSON.stringify(played.intent));
      if (played.telling) compared += 1;
    }
  });
  fc.assert(property, { seed: SEED, numRuns: Math.ceil(FIGHTS / 2) });
  expect(compared).toBeGreaterThan(25);
}

test.each(GAMES)("in $name, a hidden enemy who touches nobody might as well not be there", (game) => {
  const worlds = () => [worldOf(game, {}), worldOf(game)];
  expectAlike(game, worlds, (ruleset, [watched, alone], id, seed) => {
    const [random, supply] = [randomFrom(seed), answersFrom(seed)];
    const spies = random.chance(0.4);
    const intent = spies
      ? randomIntent(ruleset, watched.state, random, [], [watched.state.find("Spy")])
      : randomIntent(ruleset, alone.state, random);
    const one = play(ruleset, watched, id, intent, supply);
    if (one.pass.refusal) return undefined;
    const inIt = [...one.pass.changes, ...one.pass.trace.filter(({ type }) => type === "roll")].map(({ who }) => who);
    if (intent.by === "Spy") {
      const touches = inIt.some((who) => who !== "Spy") || one.pass.trace.some(({ type }) => type === "test");
      // Covering fire on a circle names nobody, and shoots at whoever is in it.
      const firesAtSomebody = intent.point && one.pass.trace.some(({ type, who }) => type === "test" && who !== "Spy");
      if (firesAtSomebody || (touches && (namedBy(intent).length > 1 || intent.do === "pickUp"))) return undefined;
      return Object.assign([one, { cards: [] }], { intent, telling: true });
    }
    const other = play(ruleset, alone, id, intent, supply);
    // He may shoot back, be hit by a stray bullet, or be in an accident.
    if (other.pass.refusal || ((intent.by ?? intent.vehicle) && inIt.includes("Spy"))) return undefined;
    return Object.assign([one, other], { intent });
  });
});

/** A step in which `who` mostly takes part, and that counts only if it comes out the same in both worlds. */
const withSameOutcome =
  (who, { ownDice = false, secrecy } = {}) =>
  (ruleset, logs, id, seed) => {
    const [random, { state }] = [randomFrom(seed), logs[0]];
    const intent = randomIntent(ruleset, state, random, [], random.chance(0.5) ? [state.find(who)] : undefined);
    const played = logs.map((log, side) => {
      const supply = (need) => answersFrom(seed + (ownDice && need.by === who ? side : 0))(need);
      return play(ruleset, log, id, intent, supply, intent.by === who ? secrecy : undefined);
    });
    const [one, other] = played.map(({ pass }) =>
      outcomeOf(pass, (change) => change.who === who && change.mark?.kind !== "wound"),
    );
    if (one !== other || played[0].pass.refusal) return undefined;
    return Object.assign(played, { intent, telling: namedBy(intent).includes(who) && played[0].cards.length > 0 });
  };

test.each([
  { ...D6, better: { firearms: "4D+1", brawling: "4D+2", dodge: "5D", passive: 12 } },
  { ...CDG, better: { rifle: 65, life: 24 } },
])("in $name, a hidden enemy's scores and totals stay secret when he fights", ({ better, ...game }) => {
  expectAlike(game, () => [worldOf(game, {}), worldOf(game, better)], withSameOutcome("Spy", { ownDice: true }));
});

test("in cdg, the other side's PdV and morale stay secret", () => {
  const worse = { life: 24, marks: [{ id: "old", kind: "morale", amount: -5 }] };
  const worlds = () => [worldOf(CDG), changed(worldOf(CDG), "Dani", worse)];
  expectAlike(CDG, worlds, withSameOutcome("Dani"));
});

test("in d6, what a hidden shooter's bullet does through a car is told without its amount", () => {
  const [{ ruleset }, log] = [D6.adapter, worldOf(D6, {})];
  const supply = ({ type, who, key, dice, fallback }) =>
    type === "roll"
      ? { type, who, key, shown: Array(dice.count).fill(key === "resist" && who === "Car" ? 2 : 5) }
      : { type, who, key, option: fallback };
  const intent = {
    do: "attack",
    by: "Spy",
    at: "Car",
    with: "smg",
    range: 5,
    modifiers: [{ to: "damage", label: "AP", value: 9 }],
  };
  const { pass, cards } = play(ruleset, log, "shot", intent, supply);
  const keysOf = (lines) => lines.map(({ text }) => text?.key);
  expect(keysOf(pass.trace)).toContain("hazards.fixed");
  expect(keysOf(cards.at(-1).lines)).toContain("d6.discreet.fixed");
  expect(keysOf(cards.at(-1).lines)).not.toContain("hazards.fixed");
});
