import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { RULESETS } from "../../src/rules";
import { packs } from "../../system.json";
import { dist } from "../support/build.js";
import { tables } from "../support/client.js";

const joinTable = tables();

const sourcesOf = (ruleset, type) =>
  packs
    .filter((pack) => pack.type === type && pack.name.startsWith(ruleset))
    .flatMap(({ name }) => JSON.parse(readFileSync(join(dist, "practice", "packs", `${name}.json`), "utf8")));

it.each(RULESETS)("the data models of $id keep every value in its packs", async ({ id }) => {
  const [gm] = await joinTable(`empty-${id}`, "gm");
  for (const type of ["Item", "Actor"]) {
    const sources = sourcesOf(id, type);
    const stored = await gm.page.evaluate(
      async ([name, data]) => {
        const created = await CONFIG[name].documentClass.createDocuments(data, { keepId: true });
        return created.map((document) => document.toObject());
      },
      [type, sources],
    );
    expect(stored).not.toEqual([]);
    // A model drops a field that it doesn't know, and may clean a value that it dislikes.
    expect(stored).toMatchObject(sources);
  }
});
