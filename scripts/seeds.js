import { availableParallelism } from "node:os";
import { root } from "./lib/paths.js";
import { exitWithError } from "./lib/run.js";
import { install } from "./lib/setup.js";

/** The files with a property of the rules. Each reads `ASALTO_SEED`. */
const PROPERTIES = [
  "rules/secrets",
  "rules/history",
  "rules/conservation",
  "rules/d6-properties",
  "rules/cdg-properties",
  "rules/squad",
  "rules/cdg/board",
  "formats/saving",
];

const [count = 10, first = 1, ...only] = process.argv.slice(2).map((word, at) => (at < 2 ? Number(word) : word));
if (!Number.isInteger(count) || count < 1 || !Number.isInteger(first))
  exitWithError("Usage: npm run test:seeds -- COUNT FIRST [FILE...], where COUNT and FIRST are whole numbers.");

const files = PROPERTIES.filter((file) => !only.length || only.some((word) => file.includes(word)));
if (!files.length) exitWithError(`No property is in a file so named. The files are: ${PROPERTIES.join(", ")}.`);

install();
const { startVitest } = await import("vitest/node");

/** The message of a property's failure is in its cause. */
const linesOf = (error) => (error ? [...error.message.split("\n").slice(0, 60), ...linesOf(error.cause)] : []);

const failed = [];
for (let seed = first; seed < first + count; seed++) {
  const started = Date.now();
  const vitest = await startVitest(
    "test",
    files.map((file) => `${file}.test.js`),
    { root, watch: false, reporters: [{}], maxWorkers: availableParallelism(), env: { ASALTO_SEED: String(seed) } },
  );
  const modules = vitest.state.getTestModules();
  const tests = modules.flatMap(({ children }) => [...children.allTests()]);
  const failures = [
    ...modules.flatMap((module) => module.errors().map((error) => [module.relativeModuleId, error])),
    ...tests.flatMap((test) => (test.result().errors ?? []).map((error) => [test.fullName, error])),
    ...vitest.state.getUnhandledErrors().map((error) => ["Outside any test", error]),
  ];
  await vitest.close();
  const seconds = Math.round((Date.now() - started) / 1000);
  const isSound = !failures.length && modules.length === files.length;
  console.log(`Seed ${seed}: ${isSound ? `${tests.length} tests pass` : "FAILS"} (${seconds} s)`);
  for (const [name, error] of failures) console.log([`  ${name}`, ...linesOf(error)].join("\n    "));
  if (!isSound) failed.push(seed);
}

console.log(failed.length ? `Seeds that fail: ${failed.join(", ")}` : `All ${count} seeds pass.`);
process.exitCode = failed.length ? 1 : 0;
