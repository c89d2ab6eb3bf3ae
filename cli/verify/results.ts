import { stripVTControlCharacters } from "node:util";
import { i18n, type DisplayText } from "../../src/rules/state/text";
import type { SelfTestResult, Survey } from "../../src/diagnostics/verify/contract";
import { causeOf, CommandError } from "../errors";
import { printError } from "../output";
import { watchProblems, type Problem } from "./problems";
import type { Role, Seat } from "./seat";
import { withDeadline } from "./waiting";

const STEP_MINUTES = 5;
const SCREENSHOT_MS = 15_000;

export interface StepResult {
  /** A key below `cli.verify.step`. */
  name: string;
  /** Why it failed, if it did. */
  cause?: DisplayText;
  screenshots: { role: Role; jpeg: Buffer }[];
}

const reasonOf = (error: unknown): DisplayText => {
  if (error instanceof CommandError) return error.reason;
  return error instanceof Error ? { text: stripVTControlCharacters(error.message).trim() } : causeOf(error);
};

/** All that a run finds. It prints its progress to stderr, which may be closed with no harm. */
export class Results {
  readonly started = new Date();
  readonly steps: StepResult[] = [];
  /** Each different one, with the number of times that it came up. */
  readonly problems: (Problem & { role: Role; times: number })[] = [];
  selfTest: SelfTestResult["steps"] = [];
  ruleset: string | undefined;
  interrupted = false;
  #seats: Seat[] = [];
  #screenshots: StepResult["screenshots"] = [];

  constructor(
    readonly address: URL,
    readonly world: Survey,
    readonly browser: string,
  ) {}

  get verdict() {
    if (this.interrupted) return "interrupted";
    const failed = this.steps.some(({ cause }) => cause) || this.problems.some(({ kind }) => kind !== "warning");
    return failed ? "failed" : "passed";
  }

  /** From now on this seat's errors count, and a step that fails has a picture of it. */
  watch(seat: Seat): void {
    const { role } = seat;
    this.#seats.push(seat);
    watchProblems(seat.page, ({ kind, text }) => {
      const known = this.problems.find((each) => each.role === role && each.text === text);
      if (known) return void (known.times += 1);
      this.problems.push({ kind, text, role, times: 1 });
      if (kind === "warning") return;
      const params = { kind: i18n(`cli.verify.kind.${kind}`), role: i18n(`cli.verify.role.${role}`) };
      printError(i18n("cli.verify.problemLine", { ...params, text: { text: text.split("\n", 1).join() } }));
    });
  }

  /** Adds a picture to the step under way. A page that can't give one fails nothing. */
  async screenshot(...seats: Seat[]): Promise<void> {
    for (const { role, page } of seats.filter((seat) => seat.page.url() !== "about:blank")) {
      const jpeg = await page.screenshot({ type: "jpeg", quality: 80, timeout: SCREENSHOT_MS }).catch(() => undefined);
      if (jpeg) this.#screenshots.push({ role, jpeg });
    }
  }

  /** Runs a step, and records how it went. True if it passed. */
  async step(name: string, run: () => Promise<unknown>, minutes = STEP_MINUTES): Promise<boolean> {
    const result: StepResult = { name, screenshots: (this.#screenshots = []) };
    try {
      await withDeadline(run(), minutes);
    } catch (error) {
      result.cause = this.interrupted && name !== "cleanUp" ? i18n("cli.verify.problem.interrupted") : reasonOf(error);
      await this.screenshot(...this.#seats);
    }
    this.steps.push(result);
    const [step, { cause }] = [i18n(`cli.verify.step.${name}`), result];
    printError(cause ? i18n("cli.verify.stepFailed", { step, cause }) : i18n("cli.verify.stepPassed", { step }));
    return !cause;
  }
}
