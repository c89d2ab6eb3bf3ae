import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync } from "node:fs";
import { dirname, join } from "node:path";
import { i18n } from "../../src/rules/state/text";
import { id, version } from "../../system.json";
import type { Command } from "../arguments";
import { causeOf, fail } from "../errors";
import { isFolder } from "../folders";
import { findFoundryFolder } from "../foundry-folder";
import { printError, printLine } from "../output";

/** Only an earlier install may be replaced: anything else, a checkout for one, is somebody's work. */
function isReplaceable(target: string): boolean {
  if (!isFolder(target)) return !existsSync(target);
  const names = readdirSync(target);
  return !names.length || (names.includes("system.json") && !names.includes(".git") && !names.includes("src"));
}

/** Copies beside the target and then renames, so that Foundry finds the old system or the new one, whole. */
function replace(source: string, target: string): void {
  mkdirSync(dirname(target), { recursive: true });
  const staging = mkdtempSync(join(dirname(target), `.${id}-`));
  const [fresh, old] = [join(staging, "new"), join(staging, "old")];
  try {
    cpSync(source, fresh, { recursive: true });
    if (existsSync(target)) renameSync(target, old);
    renameSync(fresh, target);
  } finally {
    if (!existsSync(target) && existsSync(old)) renameSync(old, target);
    rmSync(staging, { recursive: true, force: true });
  }
}

export const install: Command = {
  options: { "data-path": { type: "string" } },
  async run({ options, dist }) {
    const home = await findFoundryFolder(options["data-path"]);
    const hadData = isFolder(join(home, "Data"));
    const target = join(home, "Data", "systems", id);
    const folder = { text: target };
    if (!isReplaceable(target)) fail(i18n("cli.install.inTheWay", { folder }));
    try {
      replace(join(dist, "system"), target);
    } catch (error) {
      fail(i18n("cli.install.failed", { folder, cause: causeOf(error) }));
    }
    if (!hadData) printError(i18n("cli.install.noData", { folder: { text: home } }));
    await printLine(i18n("cli.install.done", { version: { text: version }, folder }));
    return 0;
  },
};
