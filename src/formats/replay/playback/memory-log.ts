import type { Answer } from "../../../rules/engine/answers";
import type { Change } from "../../../rules/engine/changes";
import { Draft } from "../../../rules/engine/draft";
import { declare, revise, undo, type CardRevision, type Revision } from "../../../rules/history";
import { gapsLeftBy, type Declared, type Log, type PlayedCard } from "../../../rules/history/log";
import { answering, type Asked } from "../../../rules/history/play-out";
import { readIntent, type Refusable } from "../../../rules/engine/resolve";
import type { Ruleset } from "../../../rules/engine/ruleset";
import { snapshotOf, stateOf, type State } from "../../../rules/state/state";

/** Gives a die or a choice that a card needs, or undefined to leave it open. */
export type AnswerTo = (asked: Asked) => Answer | undefined;

/** A revision that is not applied yet. */
export type Pending<R extends Revision> = Refusable<R & { apply(): void }>;

const leaveOpen: AnswerTo = () => undefined;

/** A game's state and its cards, kept as the referee keeps them, but in memory. */
export class MemoryLog implements Log {
  /** Those that are in history, oldest first. */
  readonly cards = new Map<string, PlayedCard>();
  private readonly waiting = new Set<string>();
  private readonly gaps = new Map<string, number>();
  private commits = 0;

  constructor(
    readonly ruleset: Ruleset,
    public state: State,
  ) {}

  /** A replay has one combat. */
  stateIn(_combat: string): State {
    return this.state;
  }

  since(stamp: number): PlayedCard[] {
    return [...this.cards.values()].filter((card) => card.stamp >= stamp);
  }

  /** The cards that wait for an answer, each as it is when its turn comes. */
  *open(): Generator<PlayedCard> {
    for (const id of [...this.waiting]) {
      const card = this.cards.get(id);
      if (card?.needs.length) yield card;
      else this.waiting.delete(id);
    }
  }

  lastGap(id: string): number {
    return this.gaps.get(id) ?? 0;
  }

  declare(
    given: Omit<Declared, "intent" | "combat"> & { intent: unknown },
    answerTo = leaveOpen,
  ): Pending<CardRevision> {
    const [{ id }, read] = [given, readIntent(this.ruleset, given.intent)];
    if ("refusal" in read) return read;
    const card = { ...given, combat: this.state.combat?.id ?? "", intent: read.intent };
    const revision = answering(declare(this.ruleset, this.state, card), answerTo);
    return this.pending(revision, (made) => {
      this.cards.delete(id);
      this.store({ ...card, ...made.card, stamp: this.commits });
    });
  }

  /** Answers or corrects a card. `answers` are all that it is to have. */
  revise(card: PlayedCard, answers: readonly Answer[], answerTo = leaveOpen): Pending<CardRevision> {
    const revision = answering(revise(this, card, { answers }), answerTo);
    return this.pending(revision, (made) => this.store({ ...card, ...made.card }));
  }

  undo(cards: readonly PlayedCard[], answerTo = leaveOpen): Pending<Revision> {
    return this.pending(answering(undo(this, cards), answerTo), () => cards.forEach(({ id }) => this.cards.delete(id)));
  }

  /** Forgets a card, and leaves what it did. */
  delete({ id, stamp, changes }: PlayedCard): void {
    this.cards.delete(id);
    this.leaveGaps(changes, stamp);
  }

  /** Changes the state with no card, as typing on a sheet does. Flattening the draft keeps each step's cost the same. */
  write(changes: readonly Change[]): void {
    this.state = stateOf(snapshotOf(new Draft(this.state, changes)));
  }

  private store(card: PlayedCard): void {
    this.cards.set(card.id, card);
    if (card.needs.length) this.waiting.add(card.id);
  }

  private leaveGaps(changes: readonly Change[], stamp: number): void {
    for (const id of gapsLeftBy(changes)) this.gaps.set(id, Math.max(stamp, this.lastGap(id)));
  }

  private pending<R extends Revision>(revision: Refusable<R>, store: (revision: R) => void): Pending<R> {
    if ("refusal" in revision) return revision;
    const apply = () => {
      this.commits++;
      store(revision);
      for (const { card, forGood } of revision.rewritten) {
        if (forGood) this.cards.delete(card.id);
        else this.store(card);
      }
      if (revision.inPresent) this.leaveGaps(revision.writes, this.commits);
      this.write(revision.writes);
    };
    return { ...revision, apply };
  }
}
