import fc from "fast-check";
import { mergeAnswers } from "../../src/rules/engine/answers";
import { passWith } from "./memory-game.js";
import { campaignIntent, randomAnswer, randomIntent } from "./random-play.js";

/** A table that leaves cards open, answers them late, corrects them and undoes them. */

/** A seed for each step. A failure shrinks to few steps. */
export const scripts = fc.array(fc.noShrink(fc.noBias(fc.nat())), { maxLength: 50, size: "max" });

/** As at the referee's, only a card's own dice may wait, as real ones do, and never those of a round or of time. */
function supplyFor(log, { id, intent }, random, leaves) {
  const isAsked = (need, card) =>
    log.cards.get(card).needs.some(({ who, key }) => who === need.who && key === need.key);
  const mayWait = (card) => card === id && !["round", "join", "wait"].includes(intent.do);
  // Comandos has few questions, so its late answers are mostly dice.
  const diceWait = log.ruleset.id === "cdg" ? leaves * 0.8 : leaves / 3;
  return (need, card) => {
    if (card !== id && isAsked(need, card)) return undefined;
    const waits = need.type === "roll" ? mayWait(card) && random.chance(diceWait) : random.chance(leaves);
    return waits ? undefined : randomAnswer(need, random);
  };
}

function overrideFor({ trace }, random) {
  const line = random.pick(trace.filter(({ type, verdict }) => type === "roll" || type === "test" || verdict));
  if (!line) return undefined;
  const { who, key, options } = line.verdict ?? line;
  return { type: "override", who, key, value: options ? random.pick(options).id : random.between(1, 60) };
}

const recent = (cards, random) => random.pick(random.chance(0.6) ? cards.slice(-5) : cards);

/**
 * Plays one step, and says what it was: `{kind, id, revision}`. With no `revision`, the rules refused it. `answers` is
 * how likely it is to answer an open card.
 */
export function playUntidily(log, id, random, intentFor = anyIntent, answers = 0.12) {
  const cards = [...log.cards.values()].filter(({ isVoid }) => !isVoid);
  const [open, old] = [random.pick(cards.filter(({ needs }) => needs.length)), recent(cards, random)];
  const override = old && overrideFor(old, random);
  const done = (kind, card, revision, more) => {
    if (!revision.refusal) revision.apply();
    return { kind, id: card, ...more, ...(revision.refusal ? { refusal: revision.refusal } : { revision }) };
  };
  if (open && random.chance(answers))
    return done("answer", open.id, passWith(log, open.id, open.intent, supplyFor(log, open, random, 0.1)));
  if (override && random.chance(0.12)) {
    const corrected = mergeAnswers([override], old.answers);
    const revision = passWith(log, old.id, old.intent, supplyFor(log, old, random, 0.2), corrected);
    return done("correct", old.id, revision, { override });
  }
  if (old && random.chance(0.12)) {
    const supply = supplyFor(log, old, random, 0.2);
    const revision = log.undo([old], ({ need, card }) => supply(need, card));
    return done("undo", old.id, revision);
  }
  const intent = intentFor(log, random, cards.at(-1)?.trace);
  const supply = supplyFor(log, { id, intent }, random, random.pick([0, 0.6, 1]));
  return done("declare", id, passWith(log, id, intent, supply), { intent });
}

export function anyIntent({ ruleset, state }, random, lastCard) {
  if (random.chance(0.06)) return campaignIntent(ruleset, state, random);
  const waiting = state.combat.round?.entries ?? [];
  if (waiting.length && random.chance(0.08)) return { do: "pass", by: random.pick(waiting).who };
  // Actions on somebody else are the ones that reach each other's cards, so they come up more often.
  for (let tries = random.pick([1, 4]); ; tries--) {
    const intent = randomIntent(ruleset, state, random, lastCard);
    if (intent.at || tries === 1) return intent;
  }
}

/** A step, for the message of a failure. */
export const told = ({ kind, id, intent, override, refusal }) =>
  `${kind} ${id} ${JSON.stringify(intent ?? override ?? "")}${refusal ? ` (${refusal.reason.key})` : ""}`;
