import { requireBrowser } from "./lib/browser.js";
import { dist } from "./lib/paths.js";
import { toolSucceeds } from "./lib/run.js";
import { installAndBuild } from "./lib/setup.js";

installAndBuild();
const env = { ...process.env, ASALTO_BROWSER: requireBrowser(), ASALTO_DIST: dist };
process.exitCode = toolSucceeds("vitest", "vitest", ["run", ...process.argv.slice(2)], { env }) ? 0 : 1;
