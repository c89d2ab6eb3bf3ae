import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { build } from "vite";

const MILLION = 1_000_000;
const POINTS_AT_A_MILLION = 0.3;

/** The rules run several times faster as one bundle than through the test runner. */
async function loadComparison() {
  const outDir = mkdtempSync(join(tmpdir(), "asalto-odds-"));
  const entry = fileURLToPath(new URL("../tests/rules/odds/compare.js", import.meta.url));
  try {
    await build({
      configFile: false,
      publicDir: false,
      logLevel: "error",
      ssr: { noExternal: true },
      build: { ssr: entry, outDir, target: "node20", rollupOptions: { output: { entryFileNames: "compare.mjs" } } },
    });
    return await import(pathToFileURL(join(outDir, "compare.mjs")).href);
  } finally {
    rmSync(outDir, { recursive: true });
  }
}

const [given = MILLION] = process.argv.slice(2);
const count = Number(given);
if (!Number.isSafeInteger(count) || count < 1) {
  console.error(`The number of resolutions must be a whole number above 0, not "${given}".`);
  process.exit(2);
}

const { SITUATIONS, compare } = await loadComparison();
// Sampling error shrinks with the square root of the count.
const allowed = POINTS_AT_A_MILLION * Math.sqrt(MILLION / count);
let worst = 0;
for (const [index, situation] of SITUATIONS.entries()) {
  const [{ gap, name }] = compare(situation, count, index + 1).sort((a, b) => b.gap - a.gap);
  worst = Math.max(worst, gap * 100);
  console.log(`${index + 1}/${SITUATIONS.length}  ${(gap * 100).toFixed(3)}  ${situation.name} (${name})`);
}
console.log(`Worst gap: ${worst.toFixed(3)} points, in ${count} resolutions each. Allowed: ${allowed.toFixed(3)}.`);
process.exitCode = worst <= allowed ? 0 : 1;
