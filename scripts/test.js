import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { root } from "./lib/paths.js";
import { runTool } from "./lib/run.js";
import { install } from "./lib/setup.js";

/** A test with this in its name runs only when its file is named, or with `--exhaustive`. */
const MARK = "@exhaustive";

/** So does every test in these files. */
const EXHAUSTIVE = [
  "browser/accessibility.test.js",
  "browser/bystanders.test.js",
  "browser/cases.test.js",
  "browser/damaged-data.test.js",
  "browser/deletions.test.js",
  "browser/double-clicks.test.js",
  "browser/long-logs.test.js",
  "browser/permissions.test.js",
  "browser/secret-rolls.test.js",
  "browser/simulation.test.js",
  "browser/stuck-commits.test.js",
  "cli/cases.test.js",
  "package/installed.test.js",
];

/** `--fast` leaves out these folders, whose tests need a build or a browser. */
const SLOW_FOLDERS = ["browser", "cli", "package", "practice"];

const FLAGS = new Map([
  ["--exhaustive", []],
  ["--fast", SLOW_FOLDERS.map((folder) => `--exclude=${folder}/**`)],
]);

const filesWithMarks = () =>
  readdirSync(join(root, "tests"), { recursive: true })
    .map((path) => path.replaceAll(sep, "/"))
    .filter((path) => path.endsWith(".test.js") && !EXHAUSTIVE.includes(path))
    .filter((path) => readFileSync(join(root, "tests", path), "utf8").includes(MARK));

install();
// Imported late, since a fresh clone has no dependencies until now.
const { parseCLI } = await import("vitest/node");

const args = process.argv.slice(2).flatMap((word) => FLAGS.get(word) ?? word);
const { filter, options } = parseCLI(["vitest", ...args]);

/** The arguments that choose the tests, for each run of Vitest. A file or a name that the user gives is run whole. */
function selections() {
  if (filter.length) return [[]];
  const named = (pattern) => (options.testNamePattern ? [] : [`--testNamePattern=${pattern}`]);
  if (process.argv.includes("--exhaustive")) return [EXHAUSTIVE, [...filesWithMarks(), ...named(MARK)]];
  return [[...EXHAUSTIVE.map((file) => `--exclude=${file}`), ...named(`^(?![^]*${MARK})`)]];
}

const command = options.watch ? "watch" : "run";
// It stops at a run that fails, so that the failure is the last thing printed.
const passed = selections().every((selection) => runTool("vitest", "vitest", [command, ...selection, ...args]));
process.exitCode = passed ? 0 : 1;
