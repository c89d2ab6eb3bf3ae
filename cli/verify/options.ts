import { accessSync, constants, existsSync } from "node:fs";
import { dirname } from "node:path";
import { i18n } from "../../src/rules/state/text";
import { resolveFolder, type Arguments } from "../arguments";
import { causeOf, failUsage } from "../errors";
import { isFolder } from "../folders";

export interface Login {
  /** Without one, it is the world's only user, or else “Gamemaster”. */
  name: string | undefined;
  password: string;
}

export interface Options {
  url: URL;
  gm: Login;
  /** Without a name, a player is created for the run. */
  player: Login;
  report: string;
  yes: boolean;
}

function parseUrl(typed: string | undefined): URL {
  if (!typed) failUsage(i18n("cli.verify.needsUrl"));
  const url = /^https?:\/\//i.test(typed) && URL.canParse(typed) ? new URL(typed) : undefined;
  if (!url) failUsage(i18n("cli.verify.badUrl", { value: { text: typed } }));
  // It would be printed, and written in the report.
  if (url.username || url.password) failUsage(i18n("cli.verify.passwordInUrl"));
  return url;
}

/** Fails at start, rather than when the run is over. */
function requireWritable(path: string): string {
  const file = { text: path };
  if (isFolder(path)) failUsage(i18n("cli.verify.badReport", { file, cause: i18n("cli.cause.folder") }));
  try {
    accessSync(existsSync(path) ? path : dirname(path), constants.W_OK);
    return path;
  } catch (error) {
    return failUsage(i18n("cli.verify.badReport", { file, cause: causeOf(error) }));
  }
}

export function readOptions(given: Arguments["options"]): Options {
  const { ASALTO_GM, ASALTO_GM_PASSWORD, ASALTO_PLAYER, ASALTO_PLAYER_PASSWORD } = process.env;
  if (given["player-password"] && !given.player && !ASALTO_PLAYER) failUsage(i18n("cli.verify.needsPlayer"));
  return {
    url: parseUrl(given.url),
    gm: { name: given.gm || ASALTO_GM || undefined, password: given["gm-password"] ?? ASALTO_GM_PASSWORD ?? "" },
    player: {
      name: given.player || ASALTO_PLAYER || undefined,
      password: given["player-password"] ?? ASALTO_PLAYER_PASSWORD ?? "",
    },
    report: requireWritable(resolveFolder(given.report ?? "asalto-verify.html")),
    yes: given.yes !== undefined,
  };
}
