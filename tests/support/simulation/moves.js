import { unspentSlots } from "../../../src/rules/core/turn-order";
import { randomAnswer, randomIntent } from "../random-play.js";
import { membersOf } from "../../../src/rules/core/rounds";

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

function lastWord(record, random) {
  const refused = record.cards("refused").at(-1);
  if (refused && random.chance(0.5)) return { kind: random.pick(["allow", "reroll", "discard"]), card: refused.id };
  const card = random.pick(
    record
      .cards("done", "undone")
      .filter(({ intent }) => !intent.notice)
      .slice(-5),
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
  const request = random.chance(0.16) && lastWord(record, random);
  if (request) return [random.pick(gms), post, request];
  if (record.requests.size && random.chance(0.08))
    return sendAgain(random.pick([...record.requests.values()].slice(-4)));
  const intent = random.chance(0.25)
    ? passOn(state, random)
    : randomIntent(ruleset, state, random, record.cards("done").at(-1)?.trace, membersOf(state));
  const secrecy = random.chance(0.2) ? random.pick(["private", "blind"]) : "public";
  return [intent.force ? random.pick(gms) : seatFor(intent.by), act, [intent, { secrecy, combat }]];
}
