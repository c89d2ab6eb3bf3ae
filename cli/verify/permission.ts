import { createInterface } from "node:readline";
import { i18n, type I18nText } from "../../src/rules/state/text";
import type { Survey } from "../../src/diagnostics/verify/contract";
import { id as ASALTO } from "../../system.json";
import { fail } from "../errors";
import { printError } from "../output";
import type { Options } from "./options";

export const namesOf = (names: string[]) => ({ list: names.map((text) => ({ text })) });

async function saysYes(question: I18nText, signal: AbortSignal): Promise<boolean> {
  printError(question);
  for await (const line of createInterface({ input: process.stdin, terminal: false, signal })) {
    process.stdin.destroy();
    return /^(y|yes|s|s[ií])$/i.test(line.trim());
  }
  return false;
}

/** Fails unless the run may go on in this world. */
export async function requirePermission(world: Survey, options: Options, signal: AbortSignal): Promise<void> {
  if (world.system !== ASALTO) fail(i18n("cli.verify.otherSystem", { system: { text: world.system } }));
  if (!world.isGM) fail(i18n("cli.verify.notGM"));
  const online = world.users.filter((user) => user.isOnlineElsewhere).map(({ name }) => name);
  if (online.length) fail(i18n("cli.verify.online", { names: namesOf(online) }));
  const { name } = options.player;
  if (name && !world.users.some((user) => user.name === name && !user.isGM)) {
    fail(i18n("cli.verify.notPlayer", { name: { text: name } }));
  }
  if (!world.actors || options.yes) return;
  const params = { count: world.actors };
  if (!process.stdin.isTTY) fail(i18n("cli.verify.needsYes", params));
  if (!(await saysYes(i18n("cli.verify.question", params), signal))) fail(i18n("cli.verify.declined"));
}
