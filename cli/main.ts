import { version } from "../package.json";
import { i18n } from "../src/rules/state/text";
import { readArguments, type Command, type Installation } from "./arguments";
import { causeOf, CommandError, errorCode, failUsage } from "./errors";
import { printError, printLine } from "./output";

const COMMANDS = new Map<string, () => Promise<Command>>([
  ["practice", async () => (await import("./commands/practice")).practice],
  ["install", async () => (await import("./commands/install")).install],
  ["verify", async () => (await import("./commands/verify")).verify],
  ["replay", async () => (await import("./commands/replay")).replay],
  ["rehearse", async () => (await import("./commands/rehearse")).rehearse],
  ["read", async () => (await import("./commands/read")).read],
]);

async function dispatch(args: string[], installation: Installation): Promise<number> {
  const [name = "help", ...rest] = args;
  if (name === "help" || args.includes("--help") || args.includes("-h")) await printLine(i18n("cli.help"));
  else if (name === "--version" || name === "-v") await printLine({ text: version });
  else {
    const load = COMMANDS.get(name) ?? failUsage(i18n("cli.unknownCommand", { name: { text: name } }));
    const command = await load();
    return command.run({ ...readArguments(command, rest), ...installation });
  }
  return 0;
}

function reportError(error: unknown): number {
  printError(error instanceof CommandError ? error.reason : i18n("cli.failed", { cause: causeOf(error) }));
  return error instanceof CommandError ? error.status : 1;
}

/** Gives the exit status. The caller must let the process end by itself, or long output would be cut off. */
export function main(args: string[], installation: Installation): Promise<number> {
  // A closed pipe, as with `| head`, is not an error.
  process.stdout.on("error", (error) => process.exit(errorCode(error) === "EPIPE" ? 0 : reportError(error)));
  return dispatch(args, installation).catch(reportError);
}
