import * as v from "valibot";
import { addressOf, type Answer, type RollAnswer } from "../../../rules/core/answers";
import { parse } from "../../../rules/core/intent";
import { malformed, Refused } from "../../../rules/core/refusal";
import { i18n, type I18nText } from "../../../rules/core/text";
import type { Line } from "../../../rules/core/trace";
import type { ReplayAdapter } from "../adapter";
import { listOf } from "../file/values";
import type { ReadStep } from "../file/step";
import type { PlayResult, ReplayHost } from "./host";

export interface Outcome {
  trace: readonly Line[];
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

/** Plays one case's steps on a table, and remembers which exchange each of them was. */
export class Stage {
  /** The steps that can still be undone, oldest first. An answer is undone with the step that it answers. */
  private standing: { number: number; id: string }[] = [];

  constructor(
    private readonly table: ReplayHost,
    private readonly adapter: ReplayAdapter,
  ) {}

  async play(number: number, { fields, rolls, raw, cue }: ReadStep): Promise<Outcome> {
    const { intent, answers } = this.adapter.step(fields);
    return this.outcomeOf(number, await this.table.play(intent, [...answers, ...raw, ...rolls], cue), rolls);
  }

  async answer(number: number, { answering, rolls, raw, cue }: ReadStep): Promise<Outcome> {
    const { do: _, step = number, ...choices } = answering ?? {};
    if (step >= number) malformed("replay.answerAhead", { step });
    const { intent: stray, answers } = this.adapter.step(choices);
    parse(v.strictObject({}), stray);
    const id = this.standing.find((past) => past.number === step)?.id;
    const played = id && (await this.table.answer(id, [...answers, ...raw, ...rolls], cue));
    return played
      ? this.outcomeOf(number, played, rolls)
      : { trace: [], refusal: i18n("replay.nothingToAnswer", { step }) };
  }

  private outcomeOf(number: number, played: PlayResult, rolls: readonly RollAnswer[]): Outcome {
    if ("refusal" in played) {
      if (played.refusal.kind === "malformed") throw new Refused(played.refusal);
      return { trace: [], refusal: played.refusal.reason };
    }
    if (played.missing.length) malformed("replay.missingRolls", { rolls: listOf(played.missing.map(addressOf)) });
    requireUsed(rolls, played.used);
    this.standing.push({ number, id: played.id });
    return { trace: played.trace };
  }

  async undo(number: number, step: number | undefined, rolls: readonly RollAnswer[]): Promise<Outcome> {
    if (step !== undefined && step > number) malformed("replay.undoAhead", { step });
    const past = this.standing.findLast((each) => step === undefined || each.number === step);
    if (!past) return { trace: [], refusal: i18n("replay.nothingToUndo") };
    if (!(await this.table.undo(past.id)))
      return { trace: [], refusal: i18n("replay.restedOn", { step: past.number }) };
    requireUsed(rolls, []);
    this.standing = this.standing.filter(({ id }) => id !== past.id);
    return { trace: [], undid: past.number };
  }
}
