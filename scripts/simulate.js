import { existsSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { runnerImport } from "vite";
import { dist, root } from "./lib/paths.js";

/** Each run has a fresh world, since the cast dies off and every write saves the whole log. */
const PER_RUN = 100;

function exitWithUsage(message) {
  console.error(`${message}\nUsage: node scripts/simulate.js [exchanges] [--seed N]`);
  process.exit(2);
}

function wholeNumber(name, text) {
  if (!/^[1-9]\d{0,8}$/.test(text))
    exitWithUsage(`The ${name} must be a whole number from 1 to 999999999, not "${text}".`);
  return Number(text);
}

function readArguments() {
  try {
    const options = { seed: { type: "string", default: "1" } };
    const { values, positionals } = parseArgs({ options, allowPositionals: true });
    if (positionals.length > 1) exitWithUsage(`There is one argument too many: "${positionals[1]}".`);
    return [wholeNumber("number of exchanges", positionals[0] ?? "10000"), wholeNumber("seed", values.seed)];
  } catch (error) {
    return exitWithUsage(error.message);
  }
}

const [wanted, firstSeed] = readArguments();
if (!existsSync(join(dist, "system", "system.json")))
  exitWithUsage(`There is no build in ${dist}. Run "npm run build".`);
const { simulate } = (await runnerImport(join(root, "tests/support/simulation/index.js"))).module;

const totals = { exchanges: 0 };
const started = Date.now();
const onCheck = (exchanges) => console.log(`  ${totals.exchanges + exchanges} of ${wanted}`);
for (let seed = firstSeed; totals.exchanges < wanted; seed++) {
  const [ruleset, exchanges] = [seed % 2 ? "d6" : "cdg", Math.min(PER_RUN, wanted - totals.exchanges)];
  try {
    const counts = await simulate({ ruleset, seed, exchanges, onCheck });
    for (const [name, count] of Object.entries(counts)) totals[name] = (totals[name] ?? 0) + count;
  } catch (error) {
    console.error(
      `${error.stack}\n\nFailed in ${ruleset}. Again: node scripts/simulate.js ${exchanges} --seed ${seed}`,
    );
    process.exit(1);
  }
  const summary = Object.entries(totals).map(([name, count]) => `${count} ${name}`);
  console.log(`Seed ${seed} (${ruleset}), ${Math.round((Date.now() - started) / 1000)} s: ${summary.join(", ")}`);
}
console.log("Nothing was lost, and nothing happened twice.");
