import { mergeAnswers } from "../../../src/rules/engine/answers";
import { unspentSlots } from "../../../src/rules/shared/turns/turn-order";
import { randomAnswer, randomIntent } from "../random-play.js";
import { membersOf } from "../../../src/rules/shared/turns/rounds";

/** What users do. A move is a client, a function to run on its page, and that function's argument. */

const act = ([intent, options]) => game.asalto.act(intent, options);
const answer = ([card, answers]) => game.asalto.answer(card, answers);
const post = (request) => ChatMessage.create({ type: "request", system: { request } });

/** A request that is still waiting can't be made again: its id is taken. */
export const sendAgain = ({ client, message }) => [
  client,
  (source) =>
    ChatMessage.create(source, { keepId: true }).catch((error) => {
      if (!/already exists/.test(error.message)) throw error;
    }),
  message,
];

/** It is refused, but only once the referee has done its chores. */
export const knock = (client) => [client, post, { kind: "discard", card: "none" }];

const leave = () => game.combat.deleteEmbeddedDocuments("Combatant", [game.combat.combatants.contents.at(-1).id]);
const join = (source) => game.combat.createEmbeddedDocuments("Combatant", [source]);

/** The GM takes the last combatant out of the combat, or puts one back. */
export const changeCombatants = (returning) => ["gm", returning ? join : leave, returning];

export const answerAll = ({ id, needs }, random) => [
  "gm",
  answer,
  [id, needs.map((need) => randomAnswer(need, random))],
];

function passOn(state, random) {
  const { combat } = state;
  const waiting = (combat.round?.entries ?? []).filter(({ who }) => unspentSlots(state, who).length);
  return waiting.length
    ? { do: "pass", by: random.pick(waiting).who, advance: true }
    : { do: "round", after: combat.round?.number ?? 0 };
}

/** An order for all the slots that the NPCs of a fight have left, if they have any. */
export function orderFor(state, random) {
  const lines = membersOf(state).flatMap(({ id: who, pc }) =>
    pc ? [] : unspentSlots(state, who).map((slot) => ({ who, slot })),
  );
  const order = { kind: random.pick(["atWill", "atWill", "defend"]), round: state.combat.round?.number, lines };
  return lines.length ? { kind: "order", combat: state.combat.id, order, secrecy: "public" } : undefined;
}

/** The GM presses the chat's own button. */
export const clearLog = (client) => [client, () => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id))];

/** A correction or an undo that plays two or more later cards again, if there is one. */
export function rewritingMove({ log, standing }, random, client) {
  const supply = ({ need }) => (need.type === "roll" ? randomAnswer(need, random) : undefined);
  for (const card of standing
    .slice(-25)
    .filter(({ needs }) => !needs.length)
    .reverse()) {
    const roll = random.pick(card.trace.filter(({ type }) => type === "roll"));
    const answer = roll && { type: "override", who: roll.who, key: roll.key, value: random.between(1, 40) };
    const corrected = answer && log.revise(card, mergeAnswers([answer], card.answers), supply);
    const rewrites = (revision) => revision?.rewritten?.length > 1 && revision.writes.length > 0;
    if (rewrites(corrected)) return [client, post, { kind: "override", card: card.id, answer, withLater: true }];
    if (rewrites(log.undo([card], supply))) return [client, post, { kind: "undo", card: card.id, withLater: true }];
  }
  return undefined;
}

function lastWord(record, random) {
  const refused = record.cards("refused").at(-1);
  if (refused && random.chance(0.5)) return { kind: random.pick(["allow", "reroll", "discard"]), card: refused.id };
  const card = random.pick(
    record
      .cards("done", "undone")
      .filter(({ intent }) => !intent.notice)
      .slice(-8),
  );
  if (!card) return undefined;
  const roll = random.pick(card.answers.filter(({ type }) => type === "roll"));
  if (!roll || random.chance(0.5))
    return { kind: "undo", card: card.id, withLater: random.chance(0.6), rewind: random.chance(0.3) };
  const { who, key } = roll;
  return { kind: "override", card: card.id, answer: { type: "override", who, key, value: random.between(1, 30) } };
}

/** `owners` gives the clients that own a character, besides the GMs. Without `answering`, cards are left open. */
export function randomMove({ record, gms, owners, answering }, random) {
  const { ruleset, combats } = record.replica;
  const [first, second] = combats.keys();
  const combat = random.chance(0.7) ? first : second;
  const state = record.replica.stateIn(combat);
  const seatFor = (who) => random.pick(owners(who).length && random.chance(0.8) ? owners(who) : gms);
  const open = random.pick(record.cards("open"));
  if (open && answering && random.chance(0.6)) {
    const need = random.pick(open.needs);
    return [seatFor(need.by ?? need.who), answer, [open.id, [randomAnswer(need, random)]]];
  }
  const squad = record.messages.findLast(({ type }) => type === "squad");
  const request =
    (random.chance(0.16) && lastWord(record, random)) ||
    (random.chance(0.05) && orderFor(state, random)) ||
    (squad && random.chance(0.01) && { kind: "undoOrder", card: squad._id, withLater: true });
  if (request) return [random.pick(gms), post, request];
  if (record.requests.size && random.chance(0.08))
    return sendAgain(random.pick([...record.requests.values()].slice(-4)));
  const intent = random.chance(0.25)
    ? passOn(state, random)
    : randomIntent(ruleset, state, random, record.cards("done").at(-1)?.trace, membersOf(state));
  const secrecy = random.chance(0.2) ? random.pick(["private", "blind"]) : "public";
  return [intent.force ? random.pick(gms) : seatFor(intent.by), act, [intent, { secrecy, combat }]];
}
