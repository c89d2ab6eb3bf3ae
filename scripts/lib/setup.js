import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./paths.js";
import { exitWithError, runProgram } from "./run.js";

/** Set-up prints to stderr, so that stdout holds only what was asked for. */
const stdio = ["ignore", 2, 2];

const readJson = (...path) => JSON.parse(readFileSync(join(root, ...path), "utf8"));

function checkNode() {
  const least = readJson("package.json").engines.node.replace(">=", "");
  if (process.versions.node.localeCompare(least, "en", { numeric: true }) >= 0) return;
  exitWithError(`Asalto needs Node ${least} or later, and this is ${process.versions.node}.`);
}

const isInstalled = ([path, { version, optional }]) =>
  optional || (existsSync(join(root, path, "package.json")) && readJson(path, "package.json").version === version);

/** Installs the dependencies, if any is missing or stale. */
export function install() {
  checkNode();
  const locked = Object.entries(readJson("package-lock.json").packages).filter(([path]) => path);
  if (locked.every(isInstalled)) return;
  console.error("Installing dependencies…");
  // An outer `npm install --global` or `npm pack --dry-run` hands its flags down. `prepare` would build again.
  const args = ["ci", "--include=dev", "--ignore-scripts", "--no-audit", "--global=false", "--dry-run=false"];
  const npm = process.env.npm_execpath;
  const installed = npm?.endsWith("npm-cli.js")
    ? runProgram(process.execPath, [npm, ...args], { stdio })
    : runProgram(["npm", ...args].join(" "), [], { stdio, shell: true });
  if (!installed) exitWithError("The dependencies could not be installed. npm's message is above.");
}

export function build(parts) {
  if (!runProgram(process.execPath, [join(root, "scripts", "build.js"), ...parts], { stdio })) process.exit(1);
}

/** Takes a fresh clone, or one with stale dependencies, to a build of these parts: all of them by default. */
export function installAndBuild(parts = []) {
  install();
  build(parts);
}
