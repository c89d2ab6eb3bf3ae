import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { MemoryHost } from "../../src/formats/replay/playback/memory-host";
import { RefereeHost } from "../support/referee-host.js";
import { caseFiles, playCase, readCases } from "../support/replay.js";
import { openTable } from "../support/table.js";

describe.each(caseFiles)("%s through the referee", (file) => {
  const { adapter, cases } = readCases(file);
  let table, gm;

  beforeAll(async () => {
    table = await openTable({ routePrefix: "behind/a/proxy" });
    gm = await table.join({ world: `empty-${adapter.ruleset.id}`, canvas: false, popout: false });
    // The cards and the tracker are still drawn, but laying them out would cost more than the cases.
    await gm.evaluate(() => (document.body.style.display = "none"));
  });
  afterAll(() => table.close());

  test.each(cases.map((each) => [each.name, each]))("%s", async (_name, each) => {
    const played = await playCase(new RefereeHost(gm), adapter, each);
    expect(played.problems).toEqual([]);
    const inMemory = await playCase(new MemoryHost(adapter.ruleset), adapter, each);
    expect(played.steps.map(({ facts }) => facts)).toEqual(inMemory.steps.map(({ facts }) => facts));
    expect(table.errors.splice(0)).toEqual([]);
  });
});
