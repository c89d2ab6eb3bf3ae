// This file is JavaScript because the scripts load it with no build.
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/** @import { BrowserType, LaunchOptions } from "playwright-core" */

const { env } = process;

/** @param {string} command */
export const onPath = (command) =>
  (env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => [join(folder, command), join(folder, `${command}.exe`)])
    .find(existsSync);

/**
 * Playwright finds Chrome, Edge and its own downloads, but no Chromium that a Linux distribution installed.
 * @param {string[]} commands
 */
const installed = (...commands) =>
  commands.flatMap((each) => onPath(each) ?? []).map((executablePath) => ({ executablePath }));

/** Launch options to try in order. A headless shell opens a page much faster than a whole browser does. */
function candidates() {
  const named = env.ASALTO_BROWSER;
  if (named) return [{ executablePath: existsSync(named) ? named : (onPath(named) ?? named) }];
  return [
    ...installed("chromium-headless-shell"),
    { channel: "chromium-headless-shell" },
    ...installed("chromium", "chromium-browser"),
    ...["chrome", "msedge", "chromium"].map((channel) => ({ channel })),
  ];
}

/**
 * Launches the first browser that starts. Its error has the reason why each one didn't.
 * @param {BrowserType} chromium
 * @param {LaunchOptions} [options]
 */
export async function launchFirstBrowser(chromium, options) {
  const reasons = [];
  for (const candidate of candidates()) {
    try {
      return await chromium.launch({ ...options, ...candidate });
    } catch (error) {
      reasons.push((error instanceof Error ? error.message : String(error)).split("\n", 1)[0]);
    }
  }
  throw new Error(reasons.join("\n"));
}
