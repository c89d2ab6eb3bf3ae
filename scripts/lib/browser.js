import { chromium } from "playwright-core";
import { launchFirstBrowser, onPath } from "../../cli/find-browser.js";
import { exitWithError, runProgram, runTool } from "./run.js";

const { env } = process;

export const launchBrowser = (options) =>
  launchFirstBrowser(chromium, options).catch((cause) => {
    throw new Error(`The browser tests need Chromium, Chrome or Edge, and none started:\n${cause.message}`, { cause });
  });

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
