import { expect, it } from "vitest";
import published from "./api.json";
import { surface } from "./surface.js";

const namesIn = (part) =>
  Object.entries(part).flatMap(([name, members]) => [name, ...members.map((member) => `${name}.${member}`)]);

it.each(Object.keys(surface))("keeps every published name of %s", (part) => {
  const present = new Set(namesIn(surface[part]));
  expect(namesIn(published[part]).filter((name) => !present.has(name))).toEqual([]);
});
