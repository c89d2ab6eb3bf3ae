import { readdirSync, readFileSync } from "node:fs";
import { parse } from "yaml";
import { readReplay } from "../../src/formats/replay/file/read";
import { runCase } from "../../src/formats/replay/playback/run";
import { inEnglish } from "./words.js";

const folder = new URL("../cases/", import.meta.url);

export const caseFiles = readdirSync(folder, { recursive: true }).filter((name) => name.endsWith(".yaml"));

/** The `{ adapter, cases }` of a file in tests/cases. */
export const readCases = (name) => readReplay(parse(readFileSync(new URL(name, folder), "utf8"), { merge: true }));

/** Plays a case on any table. `problems` has its unmet expectations and its error, in English. */
export async function playCase(table, adapter, each) {
  const [steps, problems] = [[], []];
  for await (const step of runCase(table, adapter, each)) {
    if ("error" in step) problems.push(inEnglish(step.error));
    else {
      steps.push(step);
      problems.push(...step.failures.map((failure) => `Step ${step.number}: ${inEnglish(failure)}`));
    }
  }
  return { steps, problems };
}
