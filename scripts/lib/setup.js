import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./paths.js";
import { stop, succeeds } from "./run.js";

/** Set-up talks on stderr, so that stdout holds only what was asked for. */
const stdio = ["ignore", 2, 2];

const readJson = (...path) => JSON.parse(readFileSync(join(root, ...path), "utf8"));

function checkNode() {
  const least = readJson("package.json").engines.node.replace(">=", "");
  if (process.versions.node.localeCompare(least, "en", { numeric: true }) >= 0) return;
  stop(`Asalto needs Node ${least} or later, and this is ${process.versions.node}.`);
}

const isInstalled = ([path, { version, optional }]) =>
  optional || (existsSync(join(root, path, "package.json")) && readJson(path, "package.json").version === version);

/** Installs the dependencies, if any is missing or stale. */
export function install() {
  checkNode();
  const locked = Object.entries(readJson("package-lock.json").packages).filter(([path]) => path);
  if (locked.every(isInstalled)) return;
  console.error("Installing dependencies…");
  // An outer `npm install --global` or `npm pack --dry-run` hands its flags down. Without scripts, no second build.
  const args = ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--global=false", "--dry-run=false"];
  const npm = process.env.npm_execpath;
  const installed = npm?.endsWith("npm-cli.js")
    ? succeeds(process.execPath, [npm, ...args], { stdio })
    : succeeds(["npm", ...args].join(" "), [], { stdio, shell: true });
  if (!installed) stop("The dependencies could not be installed. npm's message is above.");
}

export function build(parts) {
  if (!succeeds(process.execPath, [join(root, "scripts", "build.js"), ...parts], { stdio })) process.exit(1);
}

/** Takes a fresh clone, or one with stale dependencies, to a build of these parts: all of them by default. */
export function installAndBuild(parts = []) {
  install();
  build(parts);
}
