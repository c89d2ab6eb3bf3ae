import { i18n, type DisplayText, type I18nText } from "../src/rules/state/text";

/** Ends the command with a message and an exit status. */
export class CommandError extends Error {
  constructor(
    readonly reason: I18nText,
    readonly status: number,
  ) {
    super(reason.key);
  }
}

/** Exit status 2: the arguments are wrong, or the input can't be read. */
export function failUsage(reason: I18nText): never {
  throw new CommandError(reason, 2);
}

/** Exit status 1: the command was understood, but couldn't do its work. */
export function fail(reason: I18nText): never {
  throw new CommandError(reason, 1);
}

export const errorCode = (error: unknown) => (error instanceof Error && "code" in error ? String(error.code) : "");

const CAUSES: Partial<Record<string, I18nText>> = {
  ENOENT: i18n("cli.cause.missing"),
  EACCES: i18n("cli.cause.denied"),
  EPERM: i18n("cli.cause.denied"),
  EROFS: i18n("cli.cause.denied"),
  EISDIR: i18n("cli.cause.folder"),
  ENOTDIR: i18n("cli.cause.notFolder"),
  EEXIST: i18n("cli.cause.notFolder"),
  ENOSPC: i18n("cli.cause.full"),
  EBUSY: i18n("cli.cause.busy"),
};

/** What went wrong, in the user's language if it is one of the usual things. */
export const causeOf = (error: unknown): DisplayText =>
  CAUSES[errorCode(error)] ?? { text: error instanceof Error ? error.message : String(error) };
