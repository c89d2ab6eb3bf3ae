import { cpSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runnerImport } from "vite";
import { expect, test } from "vitest";
import { runTool } from "../../scripts/lib/run.js";
import { root, scratchFolder } from "../support/build.js";

const CASES = {
  ruleset: "d6",
  cases: [
    {
      name: "A trip and a dazzle",
      cast: { Ana: {}, Bo: {} },
      steps: [
        { do: "trip", by: "Ana", at: "Bo", rolls: { "Ana.attack": 9 }, expect: { "Bo.is.prone": false } },
        { do: "trip", by: "Ana", at: "Bo", rolls: { "Ana.attack": 12 }, expect: { "Bo.is.prone": true } },
        { do: "undo", expect: { "Bo.is.prone": false } },
        { do: "status", by: "Ana", status: "dazzled", active: true, force: true, expect: { "Ana.is.dazzled": true } },
        { do: "check", by: "Ana", skill: "dodge", rolls: { "Ana.check": 7 }, expect: { "Ana.check.pool": "2D" } },
        { do: "wait", seconds: 15, expect: { "Ana.is.dazzled": false } },
      ],
    },
  ],
};

/** A copy of the rules in which the page's steps have been followed. */
function rulesAsThePageSays() {
  const copy = scratchFolder("asalto-trip-");
  for (const path of ["src/rules", "src/formats", "tsconfig.base.json", "package.json"])
    cpSync(join(root, path), join(copy, path), { recursive: true });
  symlinkSync(join(root, "node_modules"), join(copy, "node_modules"), "junction");
  const rules = join(copy, "src", "rules");
  const file = (path) => join(rules, "d6", "grappling", path);
  const insert = (path, after, text, head = "") =>
    writeFileSync(file(path), head + readFileSync(file(path), "utf8").replace(after, after + text));
  const page = readFileSync(join(root, "docs", "contributing.md"), "utf8");
  insert("text.ts", "ICONS = {", `${/`(trip: .*?)`/.exec(page)[1]},`);
  const [[, condition], [, manoeuvre]] = page.matchAll(/```ts\n(.*?)```/gs);
  mkdirSync(file("../dazzle"));
  writeFileSync(file("../dazzle/conditions.ts"), condition);
  writeFileSync(file("actions/trip.ts"), manoeuvre);
  insert("../index.ts", "const ACTIONS = {", "trip,", 'import { trip } from "./grappling/actions/trip";\n');
  insert("buttons.ts", "WITHOUT_HOLD = [", '"trip",');
  return rules;
}

test("the condition and the manoeuvre that the contributors' page adds compile and play @exhaustive", async () => {
  const rules = rulesAsThePageSays();
  expect(runTool("typescript", "tsc", ["-p", rules, "--pretty", "false"])).toBe(true);

  const entry = join(rules, "entry.ts");
  const modules = ["file/read", "playback/run", "playback/memory-host"];
  writeFileSync(entry, modules.map((name) => `export * from "../formats/replay/${name}";`).join("\n"));
  const { readReplay, runCase, MemoryHost } = (await runnerImport(entry)).module;
  const { adapter, cases } = readReplay(CASES);
  const failures = [];
  for await (const step of runCase(new MemoryHost(adapter.ruleset), adapter, cases[0]))
    failures.push(step.error ?? step.failures);
  expect(failures).toEqual(Array(6).fill([]));
});
