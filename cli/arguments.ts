import { homedir } from "node:os";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { i18n } from "../src/rules/core/text";
import { misused } from "./failure";

export interface Arguments {
  /** A flag that was given is there, with no text. */
  options: Partial<Record<string, string>>;
  file: string;
  /** The folder that holds the build. */
  dist: string;
}

export interface Command {
  options: Readonly<Record<string, { type: "string" | "boolean" }>>;
  takesFile?: boolean;
  /** Gives the exit status. */
  run(given: Arguments): Promise<number>;
}

/** Node's own strict mode words its errors in English only. */
export function readArguments({ options: known, takesFile }: Command, args: string[]): Omit<Arguments, "dist"> {
  const { tokens, positionals } = parseArgs({ args, options: known, strict: false, tokens: true });
  const options: Arguments["options"] = {};
  for (const token of tokens) {
    if (token.kind !== "option") continue;
    const { name, value, inlineValue } = token;
    const words = { option: { text: token.rawName } };
    if (!Object.hasOwn(known, name)) misused(i18n("cli.unknownOption", words));
    if (known[name]?.type === "boolean") {
      if (value !== undefined) misused(i18n("cli.takesNoValue", words));
    } else if (!value || (!inlineValue && value.startsWith("--"))) misused(i18n("cli.needsValue", words));
    options[name] = value ?? "";
  }
  const [file = ""] = positionals;
  const stray = positionals[takesFile ? 1 : 0];
  if (stray !== undefined) misused(i18n("cli.strayArgument", { argument: { text: stray } }));
  if (takesFile && !file) misused(i18n("cli.needsFile"));
  return { options, file };
}

/** A shell leaves `~` as it is in `--data=~/x`, and Windows' always does. */
export const folderFrom = (typed: string) => resolve(typed.replace(/^~(?=$|[\\/])/, homedir));
