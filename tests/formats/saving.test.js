import fc from "fast-check";
import { expect, test } from "vitest";
import { recordFight } from "../../src/formats/replay/recording/record";
import { GAMES } from "../support/casts.js";
import { logFor, passWith } from "../support/memory-game.js";
import { FIGHTS, SEED } from "../support/random-fight.js";
import { randomAnswer, randomFrom, randomIntent } from "../support/random-play.js";
import { inEnglish } from "../support/words.js";

/** Some choices come from standing orders, some are made late, and some never. */
function playStep({ ruleset }, log, id, random) {
  const standing = [...log.cards.values()];
  const open = random.pick(standing.filter(({ needs }) => needs.length));
  function supply(need) {
    if (need.type === "roll") return randomAnswer(need, random);
    return random.chance(0.3)
      ? undefined
      : { ...randomAnswer(need, random), ...(random.chance(0.5) && { standing: true }) };
  }
  if (open && random.chance(0.4)) return passWith(log, open.id, open.intent, supply);
  return passWith(log, id, randomIntent(ruleset, log.state, random, standing.at(-1)?.trace), supply);
}

test.each(GAMES)("in $name, a random fight is saved so that it replays to the same end", async ({ adapter, cast }) => {
  let standingAnswers = 0;
  const scripts = fc.array(fc.noShrink(fc.noBias(fc.nat())), { minLength: 1, maxLength: 40, size: "max" });
  const property = fc.asyncProperty(scripts, async (script) => {
    const log = logFor(adapter, cast);
    for (const [at, seed] of script.entries()) playStep(adapter, log, `step${at}`, randomFrom(seed)).apply?.();
    const cards = [...log.cards.values()];
    if (!cards.length) return;
    const { text, problems } = await recordFight(adapter, {
      name: "fight",
      end: log.state,
      cards,
      deleted: [],
    });
    expect(problems.map(inEnglish), text).toEqual([]);
    standingAnswers += text.split('"standing":true').length - 1;
  });
  await fc.assert(property, { seed: SEED, numRuns: Math.ceil(FIGHTS / 4) });
  expect(standingAnswers).toBeGreaterThan(0);
});
