import { say, type Message, type Word } from "../src/rules/core/words";

/** Ends the command with a message and an exit status. */
export class Failure extends Error {
  constructor(
    readonly reason: Message,
    readonly status: number,
  ) {
    super(reason.key);
  }
}

/** The command was asked wrongly, or its input can't be read. */
export function misused(reason: Message): never {
  throw new Failure(reason, 2);
}

/** The command was understood, but couldn't do its work. */
export function failed(reason: Message): never {
  throw new Failure(reason, 1);
}

export const codeOf = (error: unknown) => (error instanceof Error && "code" in error ? String(error.code) : "");

const CAUSES: Partial<Record<string, Message>> = {
  ENOENT: say("cli.cause.missing"),
  EACCES: say("cli.cause.denied"),
  EPERM: say("cli.cause.denied"),
  EROFS: say("cli.cause.denied"),
  EISDIR: say("cli.cause.folder"),
  ENOTDIR: say("cli.cause.notFolder"),
  EEXIST: say("cli.cause.notFolder"),
  ENOSPC: say("cli.cause.full"),
  EBUSY: say("cli.cause.busy"),
};

/** What went wrong, in the user's language if it is one of the usual things. */
export const causeOf = (error: unknown): Word =>
  CAUSES[codeOf(error)] ?? { text: error instanceof Error ? error.message : String(error) };
