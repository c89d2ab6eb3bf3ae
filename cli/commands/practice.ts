import { accessSync, constants, mkdirSync } from "node:fs";
import { join } from "node:path";
import { startPractice } from "../../practice/server";
import { i18n } from "../../src/rules/state/text";
import { resolveFolder, type Command } from "../arguments";
import { causeOf, errorCode, fail, failUsage } from "../errors";
import { lockFolder, userDataFolder } from "../folders";
import { printLine } from "../output";

/** Beside Foundry's own 30000, so that both can run. */
const DEFAULT_PORT = 30001;
const ANY_PORT = 0;
const MAX_PORT = 65535;
const GENERATIONS = [13, 14] as const;

function parsePort(typed: string): number {
  if (/^\d+$/.test(typed) && Number(typed) <= MAX_PORT) return Number(typed);
  return failUsage(i18n("cli.practice.badPort", { value: { text: typed }, most: MAX_PORT }));
}

const parseGeneration = (typed: string) =>
  GENERATIONS.find((each) => String(each) === typed.replace(/^v/i, "")) ??
  failUsage(i18n("cli.practice.badGeneration", { value: { text: typed } }));

/** Fails at start, rather than when the first change can't be saved. */
function requireWritable(folder: string): string {
  try {
    mkdirSync(folder, { recursive: true });
    accessSync(folder, constants.W_OK);
    return folder;
  } catch (error) {
    return fail(i18n("cli.practice.badData", { folder: { text: folder }, cause: causeOf(error) }));
  }
}

const untilInterrupted = () =>
  new Promise((resolve) => {
    for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) process.once(signal, resolve);
  });

export const practice: Command = {
  options: { port: { type: "string" }, data: { type: "string" }, foundry: { type: "string" } },
  async run({ options, dist }) {
    const port = options.port ? parsePort(options.port) : DEFAULT_PORT;
    const settings = {
      ...(options.foundry && { generation: parseGeneration(options.foundry) }),
      dataDir: requireWritable(
        options.data ? resolveFolder(options.data) : join(userDataFolder(), "asalto", "practice"),
      ),
      systemDir: join(dist, "system"),
      clientDir: join(dist, "practice"),
    };
    lockFolder(settings.dataDir);
    const table = await startPractice({ ...settings, port }).catch((error: unknown) => {
      const code = errorCode(error);
      const refused = code === "EADDRINUSE" || (code === "EACCES" && error instanceof Error && "port" in error);
      if (!refused) throw error;
      if (!options.port) return startPractice({ ...settings, port: ANY_PORT });
      return fail(
        code === "EACCES" ? i18n("cli.practice.deniedPort", { port }) : i18n("cli.practice.busyPort", { port }),
      );
    });
    const stopped = untilInterrupted();
    await printLine(i18n("cli.practice.ready", { url: { text: table.url }, folder: { text: settings.dataDir } }));
    await stopped;
    await table.close();
    return 0;
  },
};
