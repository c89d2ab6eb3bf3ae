import { describe, expect, it } from "vitest";
import { MemoryTable } from "../../src/formats/replay/memory-table";
import { caseFiles, playCase, readCases } from "../support/replay.js";

describe.each(caseFiles)("%s", (file) => {
  const { adapter, cases } = readCases(file);

  it.each(cases.map((each) => [each.name, each]))("%s", async (_name, each) => {
    const { steps, problems } = await playCase(new MemoryTable(adapter.ruleset), adapter, each);
    expect(problems).toEqual([]);
    expect(steps).toHaveLength(each.steps.length);
  });
});
