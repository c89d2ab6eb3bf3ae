import { join } from "node:path";
import { root } from "./lib/paths.js";
import { installAndBuild } from "./lib/setup.js";

installAndBuild();
// The user's own options come last, and so win.
process.argv.splice(2, 0, "practice", "--data", join(root, ".practice"));
await import("../bin/asalto.js");
