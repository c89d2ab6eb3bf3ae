import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root } from "./paths.js";

/** Runs a program in the project's folder. True if it succeeded. */
export function runProgram(program, args, options = {}) {
  const { status, error } = spawnSync(program, args, { cwd: root, stdio: "inherit", ...options });
  if (error) console.error(`Could not run ${program}: ${error.message}`);
  return status === 0;
}

/** Runs a dependency's command through Node itself, because Windows can't start npm's shims without a shell. */
export function runTool(dependency, command, args, options) {
  const folder = join(root, "node_modules", dependency);
  const { bin } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
  return runProgram(process.execPath, [join(folder, bin[command]), ...args], options);
}

export function exitWithError(message) {
  console.error(message);
  process.exit(1);
}
