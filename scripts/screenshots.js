import { runTool } from "./lib/run.js";
import { install } from "./lib/setup.js";

install();
process.exitCode = runTool("vitest", "vitest", ["run", "--config", "scripts/screenshots.config.js"]) ? 0 : 1;
