import * as v from "valibot";
import { addressOf, type Answer, type RollAnswer } from "../../../rules/engine/answers";
import type { Change } from "../../../rules/engine/changes";
import { parse } from "../../../rules/engine/intent";
import { malformed, Refused } from "../../../rules/engine/refusal";
import type { Line } from "../../../rules/engine/trace";
import { i18n, type I18nText } from "../../../rules/state/text";
import type { ReplayAdapter } from "../adapter";
import type { ParsedStep } from "../file/step";
import { listOf } from "../file/values";
import type { PlayResult, ReplayHost } from "./host";

export interface StepOutcome {
  trace: readonly Line[];
  changes?: readonly Change[];
  /** The number of the step that this one took back. */
  undid?: number;
  /** Why the step was refused, if it was. */
  refusal?: I18nText;
}

function requireUsed(rolls: readonly RollAnswer[], answers: readonly Answer[]): void {
  const used = new Set(answers.filter(({ type }) => type === "roll").map(addressOf));
  const unused = rolls.map(addressOf).filter((address) => !used.has(address));
  if (unused.length) malformed("replay.unusedRolls", { rolls: listOf(unused) });
}

/** Plays one case's steps on a host, and remembers which exchange each of them was. */
export class StepPlayer {
  /** The steps that can still be undone, oldest first. An answer is undone with the step that it answers. */
  private undoable: { number: number; id: string }[] = [];

  constructor(
    private readonly host: Omit<ReplayHost, "setUp">,
    private readonly adapter: ReplayAdapter,
  ) {}

  async play(number: number, { fields, rolls, listedAnswers, options }: ParsedStep): Promise<StepOutcome> {
    const { intent, answers } = this.adapter.step(fields);
    return this.outcomeOf(
      number,
      await this.host.play(intent, [...answers, ...listedAnswers, ...rolls], options),
      rolls,
    );
  }

  async answer(number: number, { answering, rolls, listedAnswers, options }: ParsedStep): Promise<StepOutcome> {
    const { do: _, step = number, withLater, ...choices } = answering ?? {};
    if (step >= number) malformed("replay.answerAhead", { step });
    const { intent: stray, answers } = this.adapter.step(choices);
    parse(v.strictObject({}), stray);
    const id = this.undoable.find((past) => past.number === step)?.id;
    const result =
      id && (await this.host.answer(id, [...answers, ...listedAnswers, ...rolls], { ...options, withLater }));
    return result
      ? this.outcomeOf(number, result, rolls)
      : { trace: [], refusal: i18n("replay.nothingToAnswer", { step }) };
  }

  /** `number` is that of a step that can be undone, or 0. */
  private outcomeOf(number: number, result: PlayResult, rolls: readonly RollAnswer[]): StepOutcome {
    if ("refusal" in result) {
      if (result.refusal.kind === "malformed") throw new Refused(result.refusal);
      return { trace: [], refusal: result.refusal.reason };
    }
    if (result.missing.length) malformed("replay.missingRolls", { rolls: listOf(result.missing.map(addressOf)) });
    requireUsed(rolls, result.used);
    if (number) this.undoable.push({ number, id: result.id });
    return { trace: result.trace, changes: result.changes };
  }

  async undo(
    number: number,
    { step, withLater }: NonNullable<ParsedStep["undo"]>,
    rolls: readonly RollAnswer[],
  ): Promise<StepOutcome> {
    if (step !== undefined && step > number) malformed("replay.undoAhead", { step });
    for (const past of this.undoable.filter((each) => step === undefined || each.number === step).reverse()) {
      const result = await this.host.undo(past.id, rolls, { withLater });
      if (!result) continue;
      const outcome = this.outcomeOf(0, result, rolls);
      if (outcome.refusal) return outcome;
      this.undoable = this.undoable.filter(({ id }) => id !== past.id);
      return { trace: [], undid: past.number };
    }
    return { trace: [], refusal: i18n("replay.nothingToUndo") };
  }
}
