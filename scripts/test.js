import { toolSucceeds } from "./lib/run.js";
import { install } from "./lib/setup.js";

/** These run only when they are named, or with `--exhaustive`. */
const EXHAUSTIVE = [
  "browser/accessibility.test.js",
  "browser/cases.test.js",
  "browser/simulation.test.js",
  "cli/cases.test.js",
  "package/installed.test.js",
];

install();
// In a fresh clone, it has only just been installed.
const { parseCLI } = await import("vitest/node");

const given = process.argv.slice(2);
const args = given.flatMap((word) => (word === "--exhaustive" ? EXHAUSTIVE : word));
const { filter, options } = parseCLI(["vitest", ...args]);
if (!filter.length) args.push(...EXHAUSTIVE.map((file) => `--exclude=${file}`));
process.exitCode = toolSucceeds("vitest", "vitest", [options.watch ? "watch" : "run", ...args]) ? 0 : 1;
