import { requireBrowser } from "./lib/browser.js";
import { dist } from "./lib/paths.js";
import { toolSucceeds } from "./lib/run.js";
import { installAndBuild } from "./lib/setup.js";

installAndBuild();
const env = { ...process.env, ASALTO_BROWSER: requireBrowser(), ASALTO_DIST: dist };
const args = ["run", "--config", "scripts/screenshots.config.js"];
process.exitCode = toolSucceeds("vitest", "vitest", args, { env }) ? 0 : 1;
