import { version } from "../package.json";
import { i18n } from "../src/rules/core/text";
import { readArguments, type Command } from "./arguments";
import { causeOf, codeOf, Failure, misused } from "./failure";
import { tell, warn } from "./output";

const COMMANDS = new Map<string, () => Promise<Command>>([
  ["practice", async () => (await import("./practice")).practice],
  ["install", async () => (await import("./install")).install],
  ["replay", async () => (await import("./replay")).replay],
  ["read", async () => (await import("./read")).read],
]);

async function dispatch(args: string[], dist: string): Promise<number> {
  const [name = "help", ...rest] = args;
  if (name === "help" || args.includes("--help") || args.includes("-h")) await tell(i18n("cli.help"));
  else if (name === "--version" || name === "-v") await tell({ text: version });
  else {
    const load = COMMANDS.get(name) ?? misused(i18n("cli.unknownCommand", { name: { text: name } }));
    const command = await load();
    return command.run({ ...readArguments(command, rest), dist });
  }
  return 0;
}

function complain(error: unknown): number {
  warn(error instanceof Failure ? error.reason : i18n("cli.failed", { cause: causeOf(error) }));
  return error instanceof Failure ? error.status : 1;
}

/** Gives the exit status. The caller must let the process end by itself, or long output would be cut off. */
export function main(args: string[], dist: string): Promise<number> {
  // A reader that has seen enough, such as `head`, is no fault.
  process.stdout.on("error", (error) => process.exit(codeOf(error) === "EPIPE" ? 0 : complain(error)));
  return dispatch(args, dist).catch(complain);
}
