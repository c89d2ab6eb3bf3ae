import { homedir } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import type { BrowserType } from "playwright-core";
import { i18n } from "../src/rules/state/text";
import { failUsage } from "./errors";

/** What the package gives to every command. */
export interface Installation {
  /** The folder that holds the build. */
  dist: string;
  loadPlaywright: () => Promise<{ chromium: BrowserType }>;
}

export interface Arguments extends Installation {
  /** A flag that was given has the value `""`. */
  options: Partial<Record<string, string>>;
  file: string;
}

export interface Command {
  options: Readonly<Record<string, { type: "string" | "boolean" }>>;
  takesFile?: boolean;
  /** Gives the exit status. */
  run(given: Arguments): Promise<number>;
}

/** Checks the options itself, since the errors of Node's strict mode are in English only. */
export function readArguments(
  { options: known, takesFile }: Command,
  args: string[],
): Omit<Arguments, keyof Installation> {
  const { tokens, positionals } = parseArgs({ args, options: known, strict: false, tokens: true });
  const options: Arguments["options"] = {};
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const { name, value, inlineValue } = token;
    const params = { option: { text: token.rawName } };
    if (!Object.hasOwn(known, name)) failUsage(i18n("cli.unknownOption", params));
    if (known[name]?.type === "boolean") {
      if (value !== undefined) failUsage(i18n("cli.takesNoValue", params));
    } else if (!value || (!inlineValue && value.startsWith("--"))) failUsage(i18n("cli.needsValue", params));
    options[name] = value ?? "";
  }
  const [file = ""] = positionals;
  const stray = positionals[takesFile ? 1 : 0];
  if (stray !== undefined) failUsage(i18n("cli.strayArgument", { argument: { text: stray } }));
  if (takesFile && !file) failUsage(i18n("cli.needsFile"));
  return { options, file };
}

/** A shell leaves `~` as it is in `--data=~/x`, and Windows' always does. */
export const resolveFolder = (typed: string) => resolve(typed.replace(/^~(?=$|[\\/])/, homedir));
