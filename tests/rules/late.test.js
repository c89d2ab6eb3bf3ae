import fc from "fast-check";
import { expect, test } from "vitest";
import { mergeAnswers } from "../../src/rules/core/answers";
import { snapshotOf } from "../../src/rules/core/state";
import { GAMES } from "../support/casts.js";
import { logFor, passWith } from "../support/memory-game.js";
import { FIGHTS } from "../support/random-fight.js";
import { answersFrom, randomFrom, randomIntent } from "../support/random-play.js";

/** A step's card is answered, or corrected to `value`, `delay` steps later. A failure shrinks to few steps. */
const scripts = fc.array(
  fc.record({
    seed: fc.noShrink(fc.noBias(fc.nat())),
    delay: fc.nat(6),
    value: fc.option(fc.noBias(fc.integer({ min: 1, max: 60 })), { nil: undefined, freq: 2 }),
  }),
  { maxLength: 40, size: "max" },
);

/** The note of a withdrawn question parts a test from its roll, and so changes its heading. */
const resultsOf = (trace) =>
  trace.flatMap((line) => {
    if (line.type === "test") return { ...line, title: "" };
    return line.type === "roll" ? line : [];
  });

const isCost = ({ op, field }) => ["spend", "take"].includes(op) || ["points", "cojones"].includes(field);

const costsOf = ({ changes }) => JSON.stringify(changes.filter(isCost));

const withoutIds = (mark) => mark && JSON.stringify(Object.entries({ ...mark, id: "", hold: "" }).sort());

/** Time, and the end of what lasts until the next action, must reach a late result too. So they may differ here. */
function decisionsOf({ refusal, answers, trace = [], changes = [], uses = [] }, intent) {
  const passesTime = ["round", "wait", "endCombat"].includes(intent.do);
  const decided = changes.filter(({ op, sweep }) =>
    passesTime ? op === "round" : !["action", "aim", "posture"].includes(sweep),
  );
  const bare = decided.map(({ mark, by, meant = by, ...change }) => ({
    ...change,
    index: 0,
    meant,
    mark: mark?.kind ? withoutIds(mark) : !mark,
  }));
  return JSON.stringify([refusal, answers, resultsOf(trace), bare, uses.filter((use) => use.startsWith("sweep"))]);
}

/** A mark's id and place tell which card made it, and when. What the dead suffer besides makes no difference. */
function comparable(state) {
  const { characters, ...rest } = snapshotOf(state);
  const spent = rest.combat.round?.spent.map(({ who, value }) => `${who} ${value}`).sort();
  return {
    ...rest,
    combat: { ...rest.combat, round: rest.combat.round && { ...rest.combat.round, spent } },
    characters: characters.map((each) =>
      each.life === 0
        ? "dead"
        : {
            ...each,
            items: each.items.toSorted((a, b) => (a.id < b.id ? -1 : 1)),
            marks: each.marks
              .filter(({ kind }) => kind !== "proposed")
              .map(withoutIds)
              .sort(),
          },
    ),
  };
}

/** Plays a script at two tables. One settles each card at once, and the other when the script says. */
function playBoth({ adapter, cast }, script, counts) {
  const [prompt, late] = [logFor(adapter, cast), logFor(adapter, cast)];
  const story = [];
  let waiting = [];

  function declare(id, { seed, delay, value }, at) {
    const [random, supply] = [randomFrom(seed), answersFrom(seed)];
    const intent = randomIntent(adapter.ruleset, prompt.state, random, [...prompt.exchanges.values()].at(-1)?.trace);
    const first = passWith(late, id, intent, supply);
    // The GM sets a status by what the sheet shows, and that would bring the dead back.
    if (first.refusal || (intent.do === "status" && (waiting.length || intent.status === "dead"))) return;
    const asks = first.answers.some(({ type }) => type === "choice");
    const roll = value && (!asks || value % 2) && random.pick(first.trace.filter(({ type }) => type === "roll"));
    const overrides = roll ? [{ type: "override", who: roll.who, key: roll.key, value }] : [];
    // A correction keeps the dice that were thrown and the choices that were made.
    const given = roll ? [...overrides, ...first.answers.filter(({ type }) => type !== "kept")] : [];
    const atOnce = passWith(prompt, id, intent, supply, given);
    // Somebody who acts on a result that is still to come has no such result at the late table.
    if (
      atOnce.refusal ||
      decisionsOf(atOnce, intent) !== decisionsOf(passWith(late, id, intent, supply, given), intent)
    )
      return;
    // Nor can an open card spend what another has taken until it is corrected.
    if (waiting.length && costsOf(first) !== costsOf(atOnce)) return;
    atOnce.apply();
    (roll ? first : passWith(late, id, intent, (need) => (need.type === "roll" ? supply(need) : undefined))).apply();
    story.push(`${id} ${JSON.stringify([intent, ...overrides])}`);
    if (roll || asks) waiting.push({ id, intent, supply, overrides, atOnce, due: at + delay, told: story.length });
  }

  /** False if the referee would first ask to undo later cards, which the prompt table has kept. */
  function settle({ id, intent, supply, overrides, atOnce, told }) {
    const pass = passWith(late, id, intent, supply, mergeAnswers(overrides, late.exchanges.get(id).answers));
    if (story.length > told) counts[overrides.length ? "corrected" : "answered"] += 1;
    story.push(`settle ${id}`);
    expect(pass.refusal, story.join("\n")).toBeUndefined();
    expect(resultsOf(pass.trace), story.join("\n")).toEqual(resultsOf(atOnce.trace));
    return !pass.apply().length;
  }

  for (let at = 0; at < script.length || waiting.length; at++) {
    if (script[at]) declare(`step${at}`, script[at], at);
    if (!waiting.filter(({ due }) => due <= at).every(settle)) return;
    waiting = waiting.filter(({ due }) => due > at);
    if (!waiting.length) expect(comparable(late.state), story.join("\n")).toEqual(comparable(prompt.state));
  }
}

test.each(GAMES)("in $name, answering or correcting late gives what doing it at once gives", (game) => {
  const counts = { answered: 0, corrected: 0 };
  fc.assert(
    fc.property(scripts, (script) => playBoth(game, script, counts)),
    { seed: Number(process.env.ASALTO_SEED ?? 1944), numRuns: FIGHTS },
  );
  expect(Math.min(counts.answered, counts.corrected)).toBeGreaterThan(20);
});
