import { describe, expect, test } from "vitest";
import { editsBetween } from "../../src/rules/shared/campaign/edits";
import { schemaOf } from "../../src/rules/state/schema";
import { changed, step, wordsIn } from "../support/as-a-player.js";
import { GAMES } from "../support/casts.js";
import { logFor } from "../support/memory-game.js";

const byAna = (log, intent) => step(log, { by: "Ana", fromPlayer: true, ...intent }, { "Ana.total": 300 });

test("a character with 500 points and Defence 25 is not within the rules", () => {
  const log = logFor(GAMES[0].adapter, { Ana: { pc: true, making: true } });
  byAna(log, { do: "archetype", archetype: "doctor" });
  expect(byAna(log, { do: "make", active: false }).told).toMatch(/within the rules/);
  byAna(log, { do: "make", active: true });
  const { told } = byAna(
    changed(log, () => ({ points: 500, passive: 25 })),
    { do: "make", active: false },
  );
  expect(told).toMatch(/25[^]*500/);
  expect(told).not.toMatch(/within the rules/);
});

describe.each(GAMES)("in $name", ({ adapter }) => {
  const { ruleset } = adapter;
  const [first, second] = ruleset.campaign.archetypes;
  const newTable = () => logFor(adapter, { Ana: { pc: true, making: true }, Bo: { pc: true } });
  const kitOf = (log) =>
    log.state
      .find("Ana")
      .items.flatMap(({ type, key }) => (/Skill/.test(type) ? [] : key))
      .sort();
  const choose = (log, archetype) => (byAna(log, { do: "archetype", archetype }), log);

  test("another archetype's kit takes the place of the first", () => {
    expect(kitOf(choose(choose(newTable(), first), second))).toEqual(kitOf(choose(newTable(), second)));
  });

  test("whoever has given their kit away gets no more", () => {
    const log = choose(newTable(), first);
    byAna(log, { do: "give", at: "Bo", object: "*" });
    expect([kitOf(choose(log, first)), kitOf(choose(log, second))]).toEqual([[], []]);
  });

  test("a player who reopens the budget gets no more kit", () => {
    const log = logFor(adapter, { Ana: { pc: true } });
    byAna(log, { do: "make", active: true });
    expect(kitOf(choose(log, first))).toEqual([]);
  });

  test("a change to any stored field of a character or an item has words for the GM", () => {
    const ana = choose(newTable(), first).state.find("Ana");
    const other = (value) => (typeof value === "number" ? value + 1 : typeof value === "boolean" ? !value : "9D");
    const { name: type, fields } = ruleset.types.character;
    const edited = [
      ...Object.keys(fields).map((field) => [field, { ...ana, [field]: other(ana[field]) }]),
      ...ruleset.equipment.flatMap((item) => [[item.key, { ...ana, items: [...ana.items, { ...item, id: "new" }] }]]),
      ...ana.items.flatMap((item, at) =>
        Object.keys(schemaOf(item.type))
          .filter((field) => schemaOf(item.type)[field].type !== "choice")
          .map((field) => [field, { ...ana, items: ana.items.with(at, { ...item, [field]: other(item[field]) }) }]),
      ),
    ];
    const untold = edited.filter(([, after]) => !wordsIn(editsBetween(ruleset, type, ana, after)));
    expect(untold.map(([field]) => field)).toEqual([]);
  });
});
