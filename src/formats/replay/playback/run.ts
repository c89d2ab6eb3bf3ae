import { Refused } from "../../../rules/core/refusal";
import { i18n, type I18nText } from "../../../rules/core/text";
import type { Facts, ReplayAdapter } from "../adapter";
import { quote, type Fields } from "../file/values";
import { factsOf, unmet } from "./facts";
import { readMember } from "../file/cast";
import type { ReplayCase } from "../file/read";
import { readOpening } from "../file/world";
import { readSettings } from "../file/settings";
import { Stage, type Outcome } from "./step-player";
import { readStep } from "../file/step";
import type { ReplayHost } from "./host";

export interface StepResult extends Outcome {
  /** From 1. */
  number: number;
  /** The step as it was written, without what belongs to the runner. */
  fields: Fields;
  facts: Facts;
  /** The expectations that it didn't meet. */
  failures: readonly I18nText[];
}

/** A fault of our own is an error of its case too, so that the rest of the file still runs. */
const causeOf = (error: unknown) =>
  error instanceof Refused ? error.refusal.reason : i18n("replay.fault", { error: quote(String(error)) });

/** Yields each step as it is played, so that a long fight is never held whole. An error comes last. */
export async function* runCase(
  table: ReplayHost,
  adapter: ReplayAdapter,
  each: ReplayCase,
): AsyncGenerator<StepResult | { error: I18nText }> {
  let place = i18n("replay.in.settings");
  try {
    const settings = readSettings(adapter.ruleset, each.settings);
    const characters = Object.entries(each.cast).map(([name, fields]) => {
      place = i18n("replay.in.cast", { name: quote(name) });
      return readMember(adapter, name, fields ?? {});
    });
    const cast = new Set(Object.keys(each.cast));
    place = i18n("replay.in.scene");
    await table.setUp({ ruleset: adapter.ruleset.id, settings, characters, ...readOpening(each.scene, cast) });
    const stage = new Stage(table, adapter);
    for (const [index, written] of each.steps.entries()) {
      const number = index + 1;
      place = i18n("replay.in.step", { step: number });
      const step = readStep(written, cast);
      const { fields, undo, rolls, expect } = step;
      const outcome = await (undo
        ? stage.undo(number, undo.step, rolls)
        : stage[step.answering ? "answer" : "play"](number, step));
      const facts = factsOf(adapter, await table.state(), outcome.trace, !!outcome.refusal);
      yield { ...outcome, number, fields, facts, failures: unmet(expect, facts, cast) };
    }
  } catch (error) {
    yield { error: i18n("replay.placed", { place, cause: causeOf(error) }) };
  }
}
