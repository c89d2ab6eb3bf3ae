import { Refused } from "../../../rules/engine/refusal";
import { i18n, type I18nText } from "../../../rules/state/text";
import type { Facts, ReplayAdapter } from "../adapter";
import type { ReplayCase } from "../file/read";
import { readSetup } from "../file/setup";
import { readStep } from "../file/step";
import { quote, type Fields } from "../file/values";
import { factsOf, unmetExpectations } from "./facts";
import type { ReplayHost } from "./host";
import { OlderSteps } from "./older-steps";
import { StepPlayer, type StepOutcome } from "./step-player";

/** A step that has been played. */
export interface StepResult extends StepOutcome {
  /** From 1. */
  number: number;
  /** The step as it was written, without the fields that any step may have, such as `rolls` and `expect`. */
  fields: Fields;
  facts: Facts;
  /** The expectations that it didn't meet. */
  failures: readonly I18nText[];
}

/** A bug of ours also counts as an error of its case, so that the rest of the file still runs. */
const causeOf = (error: unknown) =>
  error instanceof Refused ? error.refusal.reason : i18n("replay.fault", { error: quote(String(error)) });

/** Yields each step as it is played, so that a long fight is never held whole. An error comes last. */
export async function* runCase(
  host: ReplayHost,
  adapter: ReplayAdapter,
  replayCase: ReplayCase,
): AsyncGenerator<StepResult | { error: I18nText }> {
  let place = i18n("replay.in.settings");
  try {
    await host.setUp(readSetup(adapter, replayCase, (part) => (place = part)));
    const cast = new Set(Object.keys(replayCase.cast));
    const player = new StepPlayer(replayCase.older ? new OlderSteps(host) : host, adapter);
    for (const [index, written] of replayCase.steps.entries()) {
      const number = index + 1;
      place = i18n("replay.in.step", { step: number });
      const step = readStep(written, cast);
      const { fields, undo, rolls, expect } = step;
      const outcome = await (undo
        ? player.undo(number, undo, rolls)
        : player[step.answering ? "answer" : "play"](number, step));
      const facts = factsOf(adapter, await host.state(), outcome);
      yield { ...outcome, number, fields, facts, failures: unmetExpectations(expect, facts, cast) };
    }
  } catch (error) {
    yield { error: i18n("replay.placed", { place, cause: causeOf(error) }) };
  }
}
