import { toolSucceeds } from "./lib/run.js";
import { install } from "./lib/setup.js";

install();
process.exitCode = toolSucceeds("vitest", "vitest", ["run", "--config", "scripts/screenshots.config.js"]) ? 0 : 1;
