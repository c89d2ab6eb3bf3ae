import { existsSync, readdirSync, statSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, join } from "node:path";
import { stop, succeeds, toolSucceeds } from "./run.js";

const { env, platform } = process;
const COMMANDS = [
  // It opens a page much faster than a whole browser does.
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "chrome",
  "microsoft-edge",
  "microsoft-edge-stable",
  "msedge",
];

const within = (folders, paths) => paths.flatMap((path) => folders.filter(Boolean).map((each) => join(each, path)));
const isFile = (path) => existsSync(path) && statSync(path).isFile();
const macApp = (name) => `${name}.app/Contents/MacOS/${name}`;

const onPath = (commands) =>
  within(
    (env.PATH ?? "").split(delimiter),
    commands.flatMap((name) => (platform === "win32" ? [name, `${name}.exe`] : name)),
  );

function usualPlaces() {
  if (platform === "win32") {
    return within(
      [env.PROGRAMFILES, env["PROGRAMFILES(X86)"], env.LOCALAPPDATA],
      [
        "Chromium/Application/chrome.exe",
        "Google/Chrome/Application/chrome.exe",
        "Microsoft/Edge/Application/msedge.exe",
      ],
    );
  }
  if (platform === "darwin") {
    return within(
      ["/Applications", join(homedir(), "Applications")],
      ["Chromium", "Google Chrome", "Microsoft Edge"].map(macApp),
    );
  }
  return ["/usr/bin/chromium", "/opt/google/chrome/chrome", "/opt/microsoft/msedge/msedge", "/snap/bin/chromium"];
}

function inPlaywrightsCache() {
  const caches = { win32: env.LOCALAPPDATA ?? "", darwin: join(homedir(), "Library", "Caches") };
  const home = caches[platform] ?? (env.XDG_CACHE_HOME || join(homedir(), ".cache"));
  const cache = env.PLAYWRIGHT_BROWSERS_PATH || join(home, "ms-playwright");
  const children = (folder, pattern) =>
    (existsSync(folder) ? readdirSync(folder) : [])
      .filter((name) => pattern.test(name))
      .map((name) => join(folder, name));
  const builds = children(cache, /^chromium-\d+$/)
    .sort()
    .reverse()
    .flatMap((build) => children(build, /^chrome-/));
  return within(builds, ["chrome", "chrome.exe", macApp("Google Chrome for Testing"), macApp("Chromium")]);
}

const findBrowser = () => [...onPath(COMMANDS), ...usualPlaces(), ...inPlaywrightsCache()].find(isFile);

function fromApt() {
  if (process.getuid?.() !== 0 || !onPath(["apt-get"]).some(isFile)) return undefined;
  console.error("Installing the chromium-headless-shell package with apt…");
  const apt = (...args) => succeeds("apt-get", args, { env: { ...env, DEBIAN_FRONTEND: "noninteractive" } });
  // One unreachable source fails the update, though the others may still have the package.
  apt("update", "-qq");
  return apt("install", "-y", "-qq", "--no-install-recommends", "chromium-headless-shell") ? findBrowser() : undefined;
}

function fromPlaywright() {
  console.error("Downloading Playwright's Chromium…");
  return toolSucceeds("playwright-core", "playwright-core", ["install", "chromium", "--no-shell"]) && findBrowser();
}

/** The path of a Chromium, Chrome or Edge. It gets one if it must, and stops the process if it can't. */
export function requireBrowser() {
  const named = env.ASALTO_BROWSER;
  if (named) return [named, ...onPath([named])].find(isFile) ?? stop(`ASALTO_BROWSER names no program: ${named}`);
  const found = findBrowser();
  if (found) return found;
  console.error("The browser tests need Chromium, Chrome or Edge, and none was found.");
  return fromApt() || fromPlaywright() || stop("Could not get a browser. Install one, or name it in ASALTO_BROWSER.");
}
