import { resolve } from "../../../src/rules/engine/resolve";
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

/** All that the rules read of a throw: its total and, where a wild 1 cancels it, the highest other die. */
function readingOf({ least }, faces) {
  const total = faces.reduce((sum, face) => sum + face, 0);
  return least !== undefined && faces[0] === 1 ? -(total * 10 + Math.max(...faces)) : total;
}

const MAX_REMEMBERED = 400_000;

/**
 * Like `resolver`, but gives `digest(result)`, and doesn't run the rules again for dice that read the same as in an
 * earlier resolution: they are a pure function of their dice. Each node of the tree is the next roll that they read.
 */
export function rememberingResolver(ruleset, state, intent, random, digest) {
  const [root, known] = [{}, new Map()];
  let remembered = 0;
  return () => {
    const thrown = new Map();
    const throwFor = (roll) => {
      if (!thrown.has(roll)) thrown.set(roll, { ...roll, shown: randomFaces(roll.dice, random) });
      return thrown.get(roll);
    };
    let node = root;
    while (node?.roll) node = node.next.get(readingOf(node.roll.dice, throwFor(node.roll).shown));
    if (node?.digest) return node.digest;

    for (;;) {
      const answers = [...known.values()].map((answer) => (answer.dice ? throwFor(answer) : answer));
      const result = resolve(ruleset, state, { id: "sample", intent, answers });
      if (result.refusal) throw new Error(JSON.stringify(result.refusal));
      for (const { type, who, key, dice, fallback } of result.needs) {
        known.set(`${type} ${who} ${key}`, dice ? { type, who, key, dice } : { type, who, key, option: fallback });
      }
      if (result.needs.length) continue;
      if (remembered++ > MAX_REMEMBERED) return digest(result);
      node = root;
      for (const { type, who, key, dice, shown } of result.answers.filter((answer) => answer.dice)) {
        node.roll ??= known.get(`${type} ${who} ${key}`);
        node.next ??= new Map();
        const reading = readingOf(dice, shown);
        if (!node.next.has(reading)) node.next.set(reading, {});
        node = node.next.get(reading);
      }
      return (node.digest = digest(result));
    }
  };
}
