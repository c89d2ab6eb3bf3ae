import { i18n, type DisplayText, type I18nText } from "../src/rules/core/text";

/** Ends the command with a message and an exit status. */
export class Failure extends Error {
  constructor(
    readonly reason: I18nText,
    readonly status: number,
  ) {
    super(reason.key);
  }
}

/** The command was asked wrongly, or its input can't be read. */
export function misused(reason: I18nText): never {
  throw new Failure(reason, 2);
}

/** The command was understood, but couldn't do its work. */
export function failed(reason: I18nText): never {
  throw new Failure(reason, 1);
}

export const codeOf = (error: unknown) => (error instanceof Error && "code" in error ? String(error.code) : "");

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
  CAUSES[codeOf(error)] ?? { text: error instanceof Error ? error.message : String(error) };
