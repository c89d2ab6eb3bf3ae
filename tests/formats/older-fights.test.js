import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { readReplay } from "../../src/formats/replay/file/read";
import { MemoryHost } from "../../src/formats/replay/playback/memory-host";
import { playCase } from "../support/replay.js";

/** Fights as each release saved them. Never edit one. */
const FIGHTS = join(import.meta.dirname, "../fights");
const files = readdirSync(FIGHTS, { recursive: true }).filter((path) => path.endsWith(".yaml"));

test.each(files)("%s replays to its recorded end", async (file) => {
  const { adapter, cases } = readReplay(parse(readFileSync(join(FIGHTS, file), "utf8")));
  expect(Object.keys(cases[0].steps.at(-1).expect).length).toBeGreaterThan(10);
  expect((await playCase(new MemoryHost(adapter.ruleset), adapter, cases[0])).problems).toEqual([]);
});
