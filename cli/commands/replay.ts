import type { ReplayAdapter } from "../../src/formats/replay/adapter";
import type { ReplayCase } from "../../src/formats/replay/file/read";
import { MemoryHost } from "../../src/formats/replay/playback/memory-host";
import { runCase } from "../../src/formats/replay/playback/run";
import { i18n, type I18nText } from "../../src/rules/state/text";
import type { Command } from "../arguments";
import { printError, write } from "../output";
import { readReplayFile } from "../replay/parse-yaml";
import { jsonReport, textReport, type Report } from "../replay/reports";

/** Prints a case as it is played, and gives what went wrong in it. */
async function printCase(report: Report, adapter: ReplayAdapter, each: ReplayCase): Promise<I18nText[]> {
  const problems: I18nText[] = [];
  let error: I18nText | undefined;
  for await (const step of runCase(new MemoryHost(adapter.ruleset), adapter, each)) {
    if ("error" in step) error = step.error;
    else {
      const place = i18n("replay.in.step", { step: step.number });
      for (const cause of step.failures) problems.push(i18n("replay.placed", { place, cause }));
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
    const { adapter, cases } = await readReplayFile(file);
    const report = options.json === undefined ? textReport : jsonReport;
    const failed: { name: string; problems: I18nText[] }[] = [];
    await write(report.start);
    for (const [index, each] of cases.entries()) {
      await write(report.openCase(each.name, index));
      const problems = await printCase(report, adapter, each);
      if (problems.length) failed.push({ name: each.name, problems });
    }
    await write(report.end(cases.length - failed.length, cases.length));
    for (const { name, problems } of failed) {
      for (const cause of problems) printError(i18n("cli.replay.problem", { name: { text: name }, cause }));
    }
    return failed.length ? 1 : 0;
  },
};
