import { ICONS } from "../../src/rules/d6/grappling/text";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { RULESETS } from "../../src/rules";
import { dist } from "../support/build.js";
import { entriesOf } from "../support/words.js";

const english = new Map(entriesOf("en"));

function expectLabels(keys) {
  expect(keys).not.toEqual([]);
  expect(keys.filter((key) => !english.has(`ASALTO.${key}`))).toEqual([]);
}

describe.each(RULESETS)("$id labels", ({ id, settingDefinitions: definitions, conditions, skills, equipment }) => {
  const named = Object.entries(definitions);

  it("every setting", () => expectLabels(named.map(([name]) => `${id}.term.${name}`)));

  it("every choice of a reading", () => {
    expectLabels(named.flatMap(([name, { choices = [] }]) => choices.map((each) => `${id}.reading.${name}.${each}`)));
  });

  it("every rule heading", () =>
    expectLabels(["gm", ...named.map(([, { rule }]) => rule)].map((rule) => `${id}.rule.${rule}`)));

  it("every stock item", () => expectLabels([...skills, ...equipment].map(({ type, key }) => `stock.${type}.${key}`)));

  it("every status, and has its icon", () => {
    expectLabels(conditions.statuses.map((kind) => `${id}.status.${kind.id}`));
    const icons = conditions.statuses.map((kind) => `icons/status/${kind.icon ?? kind.id}.svg`);
    expect(icons.filter((icon) => !existsSync(join(dist, "system", icon)))).toEqual([]);
  });
});

it("labels every manoeuvre, and explains it", () => {
  expectLabels(Object.keys(ICONS).flatMap((name) => [`d6.grappling.action.${name}`, `d6.grappling.hint.${name}`]));
});
