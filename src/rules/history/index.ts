import type { Answer } from "../engine/answers";
import type { Change } from "../engine/changes";
import { Draft } from "../engine/draft";
import type { Intent } from "../engine/intent";
import { Refused } from "../engine/refusal";
import type { Refusable } from "../engine/resolve";
import type { Character, State } from "../state/state";
import { answerInPresent, undoInPresent } from "./in-present";
import type { Declared, Log, PlayedCard } from "./log";
import { momentOf } from "./moment";
import { answering, foundBy, playOut, type Asking, type Played } from "./play-out";
import { Replay, Unplayable, type Rewritten } from "./replay";
import type { Ruleset } from "../engine/ruleset";

/** Adding to history, and changing it. A late answer, a correction and an undo all play the later cards again. */

/** What a commit has to write. */
export interface Revision {
  writes: readonly Change[];
  /** The later cards that have come out otherwise. */
  rewritten: readonly Rewritten[];
  /** What the referee does next. */
  next: readonly Intent[];
  /** The later cards could not be played again, so this was applied to the present. */
  inPresent: boolean;
}

/** A revision that declares, answers or corrects a card. */
export interface CardRevision extends Revision {
  card: Pick<PlayedCard, "answers" | "needs" | "trace" | "changes" | "moment">;
  /** Those whom the card has read, as it found them. */
  found: readonly Character[];
  /** The answers that the card has read. */
  used: readonly Answer[];
}

function revisionOf(
  played: Played,
  state: State,
  moment: PlayedCard["moment"],
  more?: Partial<Revision>,
): CardRevision {
  const { allAnswers: answers, needs, trace, changes, next, answers: used } = played;
  const card = { answers, needs, trace, changes, moment };
  return { card, used, found: foundBy(played, state), writes: changes, rewritten: [], next, inPresent: false, ...more };
}

/** Plays a new exchange in the present. */
export function* declare(ruleset: Ruleset, state: State, card: Declared): Asking<Refusable<CardRevision>> {
  const played = yield* playOut(ruleset, state, card);
  return "refusal" in played ? played : revisionOf(played, state, momentOf(ruleset, state, card.intent, played));
}

/** What is new in a card that is answered or corrected. */
export type Amendment = Pick<Declared, "answers"> & Partial<Pick<Declared, "intent">>;

/**
 * Plays a card of the log again at its own moment, and then those after it. With `alone`, it stops at the card itself,
 * and gives no writes.
 */
export function* revise(
  log: Log,
  old: PlayedCard,
  amendment: Amendment,
  { alone = false } = {},
): Asking<Refusable<CardRevision>> {
  let card = { ...old, ...amendment };
  try {
    const replay = new Replay(log, old.stamp);
    const [own, ...later] = replay.steps;
    if (own?.card.id !== old.id) throw new Unplayable();
    replay.requireKnown(old);
    const { state, replayed } = replay.situationOf(own);
    const played = yield* playOut(log.ruleset, state, card, replayed);
    if ("refusal" in played) return played;
    card = { ...card, answers: played.allAnswers };
    const moment = momentOf(log.ruleset, state, card.intent, played, old.moment);
    const revision = revisionOf(played, state, moment, { writes: [] });
    if (alone) return revision;
    replay.requireKnown(old, played.changes);
    replay.pass(own, played.changes);
    for (const step of later) yield* replay.follow(step);
    const { rewritten, next } = replay;
    return { ...revision, writes: replay.writes(), rewritten, next: [...played.next, ...next] };
  } catch (error) {
    if (error instanceof Refused) return { refusal: error.refusal };
    if (!(error instanceof Unplayable)) throw error;
  }
  const result = yield* answerInPresent(log, old, card);
  if ("refusal" in result) return result;
  return revisionOf(result.played, log.stateIn(old.combat), old.moment, { writes: result.writes, inPresent: true });
}

/** Takes cards out of history, and plays those after them again. */
export function* undo(log: Log, cards: readonly PlayedCard[]): Asking<Refusable<Revision>> {
  const newestFirst = cards.toSorted((a, b) => b.stamp - a.stamp);
  try {
    const replay = new Replay(log, newestFirst.at(-1)?.stamp ?? Infinity, new Set(cards.map(({ id }) => id)));
    for (const step of replay.steps) yield* replay.follow(step);
    return { writes: replay.writes(), rewritten: replay.rewritten, next: replay.next, inPresent: false };
  } catch (error) {
    if (error instanceof Refused) return { refusal: error.refusal };
    if (!(error instanceof Unplayable)) throw error;
  }
  const result = undoInPresent(log, newestFirst);
  return "refusal" in result ? result : { ...result, rewritten: [], next: [], inPresent: true };
}

/** The open cards whose questions to its character a new exchange would withdraw, by spending what they need. */
export function withdrawnBy(log: Log, card: Declared, open: readonly PlayedCard[]): PlayedCard[] {
  const asksActor = ({ needs }: Pick<PlayedCard, "needs">) =>
    needs.filter(({ type, who }) => type === "choice" && who === card.intent.by).length;
  const asking = open.filter((each) => each.intent.by !== card.intent.by && asksActor(each));
  const begun = asking.length && answering(declare(log.ruleset, log.stateIn(card.combat), card), () => undefined);
  if (!begun || "refusal" in begun) return [];
  const after: Log = {
    ruleset: log.ruleset,
    stateIn: (combat) => new Draft(log.stateIn(combat), begun.writes),
    since: (stamp) => [...log.since(stamp), { ...card, ...begun.card, stamp: Infinity }],
    lastGap: (id) => log.lastGap(id),
  };
  return asking.filter((each) => {
    const then = answering(revise(after, each, each, { alone: true }), () => undefined);
    return !("refusal" in then) && asksActor(then.card) < asksActor(each);
  });
}

/** The cards that a revision makes void. */
export const voidedBy = ({ rewritten }: Revision) => rewritten.flatMap(({ card, voided }) => (voided ? card.id : []));
