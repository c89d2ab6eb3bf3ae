import { t } from "../../platform/language";

/** Fails the step, with the text `selfTest.problem.PROBLEM`, unless the condition holds. */
export function ensure(holds: unknown, problem: string): asserts holds {
  if (!holds) throw new Error(t(`selfTest.problem.${problem}`));
}

const PATIENCE = { looks: 100, every: 50 };

/** For what a click starts, which nobody can await. */
export async function until(holds: () => unknown): Promise<void> {
  for (let look = 0; look < PATIENCE.looks && !holds(); look++) {
    await new Promise((done) => setTimeout(done, PATIENCE.every));
  }
}

/** One line of the report: a key below `selfTest.step`, and what it is about where there are several of a kind. */
export type SelfTestStep = [step: string, run: () => unknown, subject?: string];
