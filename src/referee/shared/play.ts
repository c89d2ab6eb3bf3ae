import { playedCardOf, type Exchange, type IdentifiedCard } from "../../models/messages/exchange";
import { exchangeAt } from "../../models/messages";
import { activeRuleset, readStateIn } from "../../models/world";
import { rollFaces } from "../../platform/dice";
import {
  fallbackOf,
  type GivenDice,
  identityOf,
  type Answer,
  type Need,
  type RollAnswer,
  type RollNeed,
} from "../../rules/engine/answers";
import { declare, revise, undo, type CardRevision, type Revision } from "../../rules/history";
import type { Asked, Asking } from "../../rules/history/play-out";
import type { Refusal } from "../../rules/engine/refusal";
import type { Refusable } from "../../rules/engine/resolve";
import type { State } from "../../rules/state/state";
import { standingAnswer } from "./auto-answers";
import { asRefused, asResolved } from "./describe";
import { logOfWorld } from "./history";

/** Plays cards through the rules, with Foundry's dice. Nothing here writes. */

/** Rolls Foundry's dice for a need. */
export async function rollFor({ who, key, dice }: RollNeed): Promise<RollAnswer> {
  return { type: "roll", who, key, dice, shown: await rollFaces(dice) };
}

/** Gives an answer to a need, or undefined to leave it open. */
export type AnswerSource = (need: Need) => Answer | undefined | Promise<Answer | undefined>;

/** What the GM has sent for the later cards that are played again. */
export interface ForLater {
  dice?: GivenDice;
  decline?: boolean;
}

/** A later card goes on waiting for what it waited for. The referee rolls its new dice, and asks its new questions. */
async function answerForLater({ card, need }: Asked, { dice, decline }: ForLater): Promise<Answer | undefined> {
  const exchange = exchangeAt(card);
  if (!exchange || exchange.needs.some((each) => identityOf(each) === identityOf(need))) return undefined;
  if (need.type === "roll") return { ...(dice?.take(need, true) ?? (await rollFor(need))), dice: need.dice };
  // Whoever carries out a squad's order asks the GM nothing.
  const takesFallback = decline || (exchange.squad && need.who === exchange.intent.by);
  return standingAnswer(need, exchange) ?? (takesFallback ? fallbackOf(need) : undefined);
}

async function answering<T>(work: Asking<T>, answerTo: (asked: Asked) => ReturnType<AnswerSource>): Promise<T> {
  let step = work.next();
  while (!step.done) step = work.next(await answerTo(step.value));
  return step.value;
}

/** An exchange that has got further, or has been refused. A refused one has no `revision`. */
export interface AdvanceResult {
  exchange: Exchange;
  revision?: Revision;
}

/** Far more than one character could be asked in an exchange. */
const MAX_UNUSED = 50;

/** Drops the unused answers that the rules could no longer ask for. */
function withoutUnusedAnswers(exchange: Exchange, used: readonly Answer[], state: State): Exchange {
  const read = new Set(used.map(identityOf));
  const counts = new Map<string, number>();
  function mayBeRead({ who }: Answer): boolean {
    counts.set(who, (counts.get(who) ?? 0) + 1);
    return !!state.find(who) && (counts.get(who) ?? 0) <= MAX_UNUSED;
  }
  const waits = exchange.status !== "done";
  // A correction may be corrected back, and the dice are then the same.
  const isKept = (answer: Answer) =>
    answer.type === "roll" ||
    answer.type === "kept" ||
    read.has(identityOf(answer)) ||
    ((waits || exchange.stamp > 0) && mayBeRead(answer));
  const answers = exchange.answers.filter(isKept);
  const taken = new Set(answers.map(identityOf));
  const submitted = exchange.submitted.filter(
    ({ answer }) => waits && !taken.has(identityOf(answer)) && mayBeRead(answer),
  );
  return { ...exchange, answers, submitted };
}

/** An exchange that can go no further. It keeps what it has applied. */
export const refuseExchange = (exchange: Exchange, refusal: Refusal, state: State) =>
  withoutUnusedAnswers(asRefused(exchange, state, refusal), [], state);

export interface PlayOptions extends ForLater {
  /** The present, if that is not the world as it is stored. */
  state?: State;
  /** Only the card itself is played, and not those after it. */
  alone?: boolean;
}

/**
 * Plays an exchange until it is complete, or `answerTo` has nothing for what it still needs. One that was declared
 * earlier is played at that moment, and so are the cards after it.
 */
export async function playExchange(
  { id, exchange }: IdentifiedCard,
  answerTo: AnswerSource,
  { state, alone, ...forLater }: PlayOptions = {},
): Promise<AdvanceResult> {
  const [present, card] = [state ?? readStateIn(exchange.combat), playedCardOf(id, exchange)];
  const stored = exchange.stamp ? playedCardOf(id, exchangeAt(id) ?? exchange) : undefined;
  const work: Asking<Refusable<CardRevision>> = stored
    ? revise(logOfWorld(state), stored, card, { alone })
    : declare(activeRuleset(), present, card);
  const revision = await answering(work, (asked) =>
    asked.card === id ? answerTo(asked.need) : answerForLater(asked, forLater),
  );
  if ("refusal" in revision) return { exchange: refuseExchange(exchange, revision.refusal, present) };
  const { card: played, writes, next, used, found } = revision;
  const { moment, ...fields } = played;
  const resolved = asResolved({ ...exchange, ...fields, moments: [moment], writes, next }, present, found);
  return { exchange: withoutUnusedAnswers(resolved, used, present), revision };
}

/** What taking some cards out of history comes to. */
export function playUndo(cards: readonly IdentifiedCard[], forLater: ForLater = {}): Promise<Refusable<Revision>> {
  const played = cards.map(({ id, exchange }) => playedCardOf(id, exchange));
  return answering(undo(logOfWorld(), played), (asked) => answerForLater(asked, forLater));
}
