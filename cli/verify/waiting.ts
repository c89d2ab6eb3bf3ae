import { setTimeout as sleep } from "node:timers/promises";
import { i18n } from "../../src/rules/state/text";
import { CommandError, fail } from "../errors";

/** Foundry is slow when its map is drawn with no graphics card. */
export const PATIENCE_MS = 30_000;
const POLL_MS = 50;

export async function holdsWithin(ms: number, holds: () => unknown): Promise<boolean> {
  for (const end = Date.now() + ms; Date.now() < end; await sleep(POLL_MS)) if (await holds()) return true;
  return false;
}

/** Fails the step, with the text `cli.verify.problem.PROBLEM`. */
export const failWith = (problem: string): never => fail(i18n(`cli.verify.problem.${problem}`));

export async function waitUntil(holds: () => unknown, problem: string, ms = PATIENCE_MS): Promise<void> {
  if (!(await holdsWithin(ms, holds))) failWith(problem);
}

/** A script in a page may never finish, and Playwright would wait for good. */
export function withDeadline<T>(work: Promise<T>, minutes: number): Promise<T> {
  return new Promise((resolve, reject) => {
    const late = new CommandError(i18n("cli.verify.problem.tooSlow", { minutes }), 1);
    const timer = setTimeout(reject, minutes * 60_000, late);
    void work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
