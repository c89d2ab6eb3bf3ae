import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { exitWithError, runProgram, runTool } from "./run.js";

const { env } = process;

const onPath = (command) =>
  (env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => [join(folder, command), join(folder, `${command}.exe`)])
    .find(existsSync);

/** Playwright finds Chrome, Edge and its own downloads, but no Chromium that a Linux distribution installed. */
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

/** Launches the first browser that starts. Its error has the reason why each one didn't. */
export async function launchBrowser(options) {
  const reasons = [];
  for (const candidate of candidates()) {
    try {
      return await chromium.launch({ ...options, ...candidate });
    } catch (error) {
      reasons.push(error.message.split("\n", 1)[0]);
    }
  }
  throw new Error(`The browser tests need Chromium, Chrome or Edge, and none started:\n${reasons.join("\n")}`);
}

async function browserStarts() {
  try {
    await (await launchBrowser()).close();
    return true;
  } catch (error) {
    console.error(error.message);
    return false;
  }
}

function installWithApt() {
  if (process.getuid?.() !== 0 || !onPath("apt-get")) return false;
  console.error("Installing the chromium-headless-shell package with apt…");
  const apt = (...args) => runProgram("apt-get", args, { env: { ...env, DEBIAN_FRONTEND: "noninteractive" } });
  // One unreachable source fails the update, though the others may still have the package.
  apt("update", "-qq");
  return apt("install", "-y", "-qq", "--no-install-recommends", "chromium-headless-shell");
}

function installWithPlaywright() {
  console.error("Downloading Playwright's Chromium…");
  return runTool("playwright-core", "playwright-core", ["install", "chromium", "--only-shell"]);
}

/** Installs a browser if none starts, and ends the process if it can't. */
export async function requireBrowser() {
  if (await browserStarts()) return;
  if (env.ASALTO_BROWSER) exitWithError(`ASALTO_BROWSER names no browser that starts: ${env.ASALTO_BROWSER}`);
  for (const install of [installWithApt, installWithPlaywright]) if (install() && (await browserStarts())) return;
  exitWithError("Could not get a browser. Install one, or name it in ASALTO_BROWSER.");
}
