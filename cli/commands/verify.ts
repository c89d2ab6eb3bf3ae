import { writeFileSync } from "node:fs";
import { i18n } from "../../src/rules/state/text";
import type { Command } from "../arguments";
import { causeOf, fail } from "../errors";
import { printLine } from "../output";
import { findJoinPage } from "../verify/address";
import { watchInterrupts } from "../verify/interrupts";
import { readOptions } from "../verify/options";
import { reportHtml } from "../verify/report";
import { verifyWorld } from "../verify/run";

const INTERRUPTED = 130;

export const verify: Command = {
  options: {
    url: { type: "string" },
    gm: { type: "string" },
    "gm-password": { type: "string" },
    player: { type: "string" },
    "player-password": { type: "string" },
    report: { type: "string" },
    yes: { type: "boolean" },
  },
  async run({ options: given, ...installation }) {
    const options = readOptions(given);
    const joinPage = await findJoinPage(options.url);
    const signal = watchInterrupts();
    const results = await verifyWorld({ ...options, joinPage }, installation, signal);
    if (!results) return INTERRUPTED;
    const file = { text: options.report };
    try {
      writeFileSync(options.report, reportHtml(results));
    } catch (error) {
      fail(i18n("cli.verify.badReport", { file, cause: causeOf(error) }));
    }
    await printLine(i18n("cli.verify.done", { verdict: i18n(`cli.verify.verdict.${results.verdict}`), file }));
    return { passed: 0, failed: 1, interrupted: INTERRUPTED }[results.verdict];
  },
};
