import { runTool } from "./lib/run.js";
import { install } from "./lib/setup.js";

/** These run only when they are named, or with `--exhaustive`. */
const EXHAUSTIVE = [
  "browser/accessibility.test.js",
  "browser/cases.test.js",
  "browser/simulation.test.js",
  "cli/cases.test.js",
  "package/installed.test.js",
];

/** `--fast` leaves out these folders, whose tests need a build or a browser. */
const SLOW_FOLDERS = ["browser", "cli", "package", "practice"];

const FLAGS = new Map([
  ["--exhaustive", EXHAUSTIVE],
  ["--fast", SLOW_FOLDERS.map((folder) => `--exclude=${folder}/**`)],
]);

install();
// Imported late, since a fresh clone has no dependencies until now.
const { parseCLI } = await import("vitest/node");

const args = process.argv.slice(2).flatMap((word) => FLAGS.get(word) ?? word);
const { filter, options } = parseCLI(["vitest", ...args]);
if (!filter.length) args.push(...EXHAUSTIVE.map((file) => `--exclude=${file}`));
process.exitCode = runTool("vitest", "vitest", [options.watch ? "watch" : "run", ...args]) ? 0 : 1;
