import { existsSync, readFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { root } from "../lib/paths.js";

const TESTS = join(root, "tests");
const support = (name) => join(TESTS, "support", name);

/** What a test needs because it imports one of these. */
const PREREQUISITES = new Map([
  [support("table.js"), ["system", "practice", "browser"]],
  [support("command.js"), ["system", "practice", "cli"]],
]);
const READS_DIST = /import \{[^}]*\bdist\b[^}]*\} from "[./\w]*\/(build|paths)(\.js)?"/;

function importsOf(file, source) {
  return [...source.matchAll(/(?:from |import[ (])"(\.[^"]+?)(?:\.js)?"/g)]
    .map(([, path]) => resolve(dirname(file), `${path}.js`))
    .filter((path) => path.startsWith(TESTS) && existsSync(path));
}

/** The parts of the build that these test files use, and `browser` if they use one. */
export function prerequisitesOf(testFiles) {
  const prerequisites = new Set();
  const files = new Set(testFiles.map((file) => resolve(file)));
  for (const file of files) {
    const source = readFileSync(file, "utf8");
    for (const need of PREREQUISITES.get(file) ?? (READS_DIST.test(source) ? ["system", "practice"] : []))
      prerequisites.add(need);
    for (const path of importsOf(file, source)) files.add(path);
  }
  return prerequisites;
}
