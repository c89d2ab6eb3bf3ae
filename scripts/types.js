import { readdirSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { root } from "./lib/paths.js";
import { runTool } from "./lib/run.js";

const projectsIn = (folder) =>
  readdirSync(join(root, folder), { recursive: true })
    .filter((path) => basename(path) === "tsconfig.json")
    .map((path) => join(folder, dirname(path)));

for (const project of [".", ...["src", "practice", "cli"].flatMap(projectsIn)]) {
  console.log(`tsc -p ${project}`);
  if (!runTool("typescript", "tsc", ["-p", project, "--pretty", "false"])) process.exitCode = 1;
}
