import { cpus } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { dist, root } from "./lib/paths.js";
import { exitWithError } from "./lib/run.js";
import { installAndBuild } from "./lib/setup.js";

installAndBuild(["system", "practice"]);
// Imported late, since a fresh clone has no Playwright until now.
await (await import("./lib/browser.js")).requireBrowser();
process.env.ASALTO_DIST = dist;

// The bundle must lie inside the checkout, where it finds the packages that it imports.
const outDir = join(root, "node_modules", ".cache", "asalto-bench");
const { build } = await import("vite");
const options = { ssr: "scripts/bench/measures.js", outDir, emptyOutDir: true };
await build({ root, configFile: false, publicDir: false, logLevel: "error", build: options });
const { MEASURES } = await import(pathToFileURL(join(outDir, "measures.js")).href);

const [asked, names] = [process.argv.slice(2), Object.keys(MEASURES)];
const unknown = asked.find((name) => !names.includes(name));
if (unknown) exitWithError(`There is no measure “${unknown}”. The measures are: ${names.join(", ")}.`);

console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.versions.node}\n`);
console.log("| Measure | Target | Result | Met |\n| --- | --- | --- | --- |");
for (const name of asked.length ? asked : names) {
  for await (const { measure, target, result, met } of MEASURES[name]()) {
    console.log(`| ${measure} | ${target} | ${result} | ${met ? "yes" : "NO"} |`);
    if (!met) process.exitCode = 1;
  }
}
