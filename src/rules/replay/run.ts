import type { Dialect, Facts } from "../core/dialect";
import { Refused } from "../core/refusal";
import { say, type Message } from "../core/words";
import { quote, type Fields } from "./data";
import { factsOf, unmet } from "./facts";
import { readMember } from "./member";
import type { Case } from "./read";
import { readOpening } from "./scene";
import { readSettings } from "./settings";
import { Stage, type Outcome } from "./stage";
import { readStep } from "./step";
import type { Table } from "./table";

export interface Step extends Outcome {
  /** From 1. */
  number: number;
  /** The step as it was written, without what belongs to the runner. */
  fields: Fields;
  facts: Facts;
  /** The expectations that it didn't meet. */
  failures: readonly Message[];
}

/** A fault of our own is an error of its case too, so that the rest of the file still runs. */
const causeOf = (error: unknown) =>
  error instanceof Refused ? error.refusal.reason : say("replay.fault", { error: quote(String(error)) });

/** Yields each step as it is played, so that a long fight is never held whole. An error comes last. */
export async function* runCase(table: Table, dialect: Dialect, each: Case): AsyncGenerator<Step | { error: Message }> {
  let place = say("replay.in.settings");
  try {
    const settings = readSettings(dialect.ruleset, each.settings);
    const characters = Object.entries(each.cast).map(([name, fields]) => {
      place = say("replay.in.cast", { name: quote(name) });
      return readMember(dialect, name, fields ?? {});
    });
    const cast = new Set(Object.keys(each.cast));
    place = say("replay.in.scene");
    await table.setUp({ ruleset: dialect.ruleset.id, settings, characters, ...readOpening(each.scene, cast) });
    const stage = new Stage(table, dialect);
    for (const [index, written] of each.steps.entries()) {
      const number = index + 1;
      place = say("replay.in.step", { step: number });
      const step = readStep(written, cast);
      const { fields, undo, rolls, expect } = step;
      const outcome = await (undo
        ? stage.undo(number, undo.step, rolls)
        : stage[step.answering ? "answer" : "play"](number, step));
      const facts = factsOf(dialect, await table.state(), outcome.trace, !!outcome.refusal);
      yield { ...outcome, number, fields, facts, failures: unmet(expect, facts, cast) };
    }
  } catch (error) {
    yield { error: say("replay.placed", { place, cause: causeOf(error) }) };
  }
}
