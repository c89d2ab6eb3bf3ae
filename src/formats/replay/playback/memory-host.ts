import {
  type Answer,
  fallbackOf,
  GivenDice,
  identityOf,
  type Keyed,
  mergeAnswers,
} from "../../../rules/engine/answers";
import { type Intent, uncheckedIntent } from "../../../rules/engine/intent";
import type { Ruleset } from "../../../rules/engine/ruleset";
import { type CardRevision, type Revision, voidedBy } from "../../../rules/history";
import { same } from "../../../rules/state/same";
import { isVehicle, type State, stateOf } from "../../../rules/state/state";
import { i18n } from "../../../rules/state/text";
import { applyWorldChange } from "../file/world";
import { type FightSetup, type PlayOptions, type PlayResult, type ReplayHost, staysOpen } from "./host";
import { type AnswerTo, MemoryLog, type Pending } from "./memory-log";

export function stateAtStart({ settings, characters, members, time = 0, round, light, walls }: FightSetup): State {
  const people = characters.filter((each) => !isVehicle(each)).map(({ id }) => id);
  const combat = { id: "combat", members: members ?? people, round: round ?? null, ...(light && { light }) };
  const ground = walls && { walls: walls.filter(({ open }) => !open) };
  return stateOf({ settings, time, combat, characters, ...(ground && { ground: () => ground }) });
}

/** Plays a replay on the rules alone, without Foundry. */
export class MemoryHost implements ReplayHost {
  log: MemoryLog;
  private stepCount = 0;

  constructor(private readonly ruleset: Ruleset) {
    this.log = new MemoryLog(ruleset, stateOf({ settings: {}, time: 0, combat: null, characters: [] }));
  }

  setUp(fight: FightSetup): Promise<void> {
    this.log = new MemoryLog(this.ruleset, stateAtStart(fight));
    this.stepCount = 0;
    return Promise.resolve();
  }

  play(intent: unknown, answers: readonly Answer[], options: PlayOptions = {}): Promise<PlayResult> {
    this.stepCount++;
    const id = options.exchange ?? `step${this.stepCount}`;
    this.changeWorld(options);
    const step = new StepAnswers(this.log, id, uncheckedIntent(intent), answers, options);
    return Promise.resolve(this.conclude(step, this.log.declare({ id, intent, answers }, step.answerTo)));
  }

  answer(id: string, answers: readonly Answer[], options: PlayOptions = {}): Promise<PlayResult | undefined> {
    const card = this.log.cards.get(id);
    const corrections = answers.filter(({ type }) => type === "override");
    if (!card || card.isVoid || !(card.needs.length + corrections.length)) return Promise.resolve(undefined);
    this.changeWorld(options);
    // Only the GM is asked before a later card is made void.
    const withLater = options.withLater ?? !corrections.length;
    const step = new StepAnswers(this.log, id, card.intent, answers, { ...options, withLater });
    const inAdvance = answers.filter(({ type }) => type !== "roll");
    const all = mergeAnswers(corrections, card.answers, inAdvance);
    return Promise.resolve(this.conclude(step, this.log.revise(card, all, step.answerTo)));
  }

  undo(id: string, answers: readonly Answer[] = [], options: PlayOptions = {}): Promise<PlayResult | undefined> {
    const card = this.log.cards.get(id);
    if (!card || card.isVoid) return Promise.resolve(undefined);
    const step = new StepAnswers(this.log, id, card.intent, answers, options);
    return Promise.resolve(this.conclude(step, this.log.undo([card], step.answerTo)));
  }

  state(): Promise<State> {
    return Promise.resolve(this.log.state);
  }

  private changeWorld({ scene }: PlayOptions): void {
    if (scene) this.log.state = applyWorldChange(this.ruleset, this.log.state, scene);
  }

  private conclude(
    { id, dice, missing, options }: StepAnswers,
    revision: Pending<Revision | CardRevision>,
  ): PlayResult {
    if ("refusal" in revision) return { id, refusal: revision.refusal };
    const count = options.withLater ? 0 : voidedBy(revision).length;
    if (count) return { id, refusal: { kind: "impossible", reason: i18n("refused.wouldVoid", { count }) } };
    const { card: { trace = [], changes = [] } = {}, used = [] } = revision as Partial<CardRevision>;
    if (!missing.length && !options.trial) {
      revision.apply();
      if (!options.keepsQuestions) this.withdrawQuestions();
    }
    return { id, trace, changes, used: [...used, ...dice.used], missing };
  }

  /** Withdraws the questions that can't be answered any more. Whatever follows from that waits for an `answer` step. */
  private withdrawQuestions(): void {
    for (const card of this.log.open()) {
      const revision = this.log.revise(card, card.answers);
      if (!("refusal" in revision) && !revision.writes.length && !same(revision.card.needs, card.needs))
        revision.apply();
    }
  }
}

/** Answers what the cards need while one step is played. */
class StepAnswers {
  readonly dice: GivenDice;
  /** The rolls that the step should have had. */
  readonly missing: Keyed[] = [];

  constructor(
    private readonly log: MemoryLog,
    readonly id: string,
    private readonly intent: Intent,
    private readonly answers: readonly Answer[],
    readonly options: PlayOptions,
  ) {
    this.dice = new GivenDice(answers);
  }

  /** A later card goes on waiting for what it waited for, and declines its new questions. */
  readonly answerTo: AnswerTo = ({ card, need }) => {
    const [{ open }, isLater] = [this.options, card !== this.id];
    if (isLater && this.log.cards.get(card)?.needs.some((each) => identityOf(each) === identityOf(need)))
      return undefined;
    if (need.type === "choice")
      return !isLater && staysOpen(need, this.intent, this.answers, open) ? undefined : fallbackOf(need);
    const roll = this.dice.take(need, isLater);
    const mayWait = isLater ? this.log.cards.get(card)?.needs.length : open;
    if (!roll && !mayWait && !this.missing.some((each) => same(each, need))) this.missing.push(need);
    return roll;
  };
}
