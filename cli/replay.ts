import { say, type Message } from "../src/rules/core/words";
import type { Dialect } from "../src/rules/core/dialect";
import { MemoryTable } from "../src/rules/replay/memory-table";
import type { Case } from "../src/rules/replay/read";
import { runCase } from "../src/rules/replay/run";
import type { Command } from "./arguments";
import { warn, write } from "./output";
import { readReplayFile } from "./replay-file";
import { jsonReport, textReport, type Report } from "./reports";

/** Prints a case as it is played, and gives what went wrong in it. */
async function printCase(report: Report, dialect: Dialect, each: Case): Promise<Message[]> {
  const problems: Message[] = [];
  let error: Message | undefined;
  for await (const step of runCase(new MemoryTable(dialect.ruleset), dialect, each)) {
    if ("error" in step) error = step.error;
    else {
      const place = say("replay.in.step", { step: step.number });
      for (const cause of step.failures) problems.push(say("replay.placed", { place, cause }));
      await write(report.step(step));
    }
  }
  await write(report.closeCase(error));
  return error ? [...problems, error] : problems;
}

export const replay: Command = {
  options: { json: { type: "boolean" } },
  takesFile: true,
  async run({ file, options }) {
    const { dialect, cases } = await readReplayFile(file);
    const report = options.json === undefined ? textReport : jsonReport;
    const failed: { name: string; problems: Message[] }[] = [];
    await write(report.start);
    for (const [index, each] of cases.entries()) {
      await write(report.openCase(each.name, index));
      const problems = await printCase(report, dialect, each);
      if (problems.length) failed.push({ name: each.name, problems });
    }
    await write(report.end(cases.length - failed.length, cases.length));
    for (const { name, problems } of failed) {
      for (const cause of problems) warn(say("cli.replay.problem", { name: { text: name }, cause }));
    }
    return failed.length ? 1 : 0;
  },
};
