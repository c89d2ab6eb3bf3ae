import { resolve } from "../../../src/rules/core/resolve";
import { randomFaces } from "../../support/random-play.js";

/**
 * Gives a function that resolves an intent with fresh dice, every question being answered with what costs nothing.
 * Whatever was needed once is answered beforehand from then on, so that a resolution takes one pass.
 */
export function resolver(ruleset, state, intent, random, id = "sample") {
  const answers = [];
  return () => {
    for (const answer of answers) if (answer.dice) answer.shown = randomFaces(answer.dice, random);
    for (;;) {
      const result = resolve(ruleset, state, { id, intent, answers });
      if (result.refusal) throw new Error(JSON.stringify(result.refusal));
      if (!result.needs.length) return result;
      for (const { type, who, key, dice, fallback } of result.needs) {
        answers.push(
          dice ? { type, who, key, dice, shown: randomFaces(dice, random) } : { type, who, key, option: fallback },
        );
      }
    }
  };
}
