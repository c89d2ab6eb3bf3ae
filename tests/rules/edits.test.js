import { expect, test } from "vitest";
import { d6Adapter } from "../../src/formats/replay/d6";
import { mergeAnswers } from "../../src/rules/engine/answers";
import { logFor, passWith, undoIn } from "../support/memory-game.js";

/** Ana rolls a little better than the others, and nobody spends anything. */
const supply = ({ type, who, key, dice, fallback }) =>
  type === "roll"
    ? { type, who, key, shown: Array(dice.count).fill(who === "Ana" ? 3 : 2) }
    : { type, who, key, option: fallback };

function fight() {
  const log = logFor(d6Adapter, { Ana: {}, Bo: { carries: ["pistol"] } });
  const pistols = () =>
    log.state
      .everyone()
      .flatMap(({ id, items, marks }) =>
        [...items.map((item) => [id, item]), ...marks.map(({ thing }) => ["ground", thing])].flatMap(([where, item]) =>
          item?.key === "pistol" ? { where, ...item } : [],
        ),
      );
  function correct(id, value) {
    const { intent, answers } = log.cards.get(id);
    const override = { type: "override", who: "Bo", key: "oppose", value };
    const revision = passWith(log, id, intent, supply, mergeAnswers([override], answers));
    revision.apply();
    return revision;
  }
  function type(field, to) {
    const [{ where, id }] = pistols();
    log.write([{ op: "set", who: where, item: id, field, to }]);
  }
  return { log, pistols, correct, type, play: (id, intent) => passWith(log, id, intent, supply).apply() };
}

const DISARM = { do: "disarm", by: "Ana", at: "Bo", object: "pistol" };

test("typed points stand when an award before them is undone", () => {
  const { log, play } = fight();
  play("award", { do: "award", who: ["Ana"], points: 11 });
  log.write([{ op: "set", who: "Ana", field: "points", to: 8 }]);
  expect(undoIn(log, "award")).toBe(true);
  expect(log.state.find("Ana").points).toBe(8);
});

test("a weapon that was deleted stays so, when it turns out never to have been dropped or picked up", () => {
  const { log, play, pistols, correct } = fight();
  play("disarm", DISARM);
  play("pickUp", { do: "pickUp", by: "Bo", object: "pistol" });
  log.write([{ op: "take", who: "Bo", item: log.state.find("Bo").items.find(({ key }) => key === "pistol") }]);
  expect(undoIn(log, "pickUp")).toBe(true);
  correct("disarm", 45);
  expect(pistols()).toEqual([]);
});

test("behind a deleted card, corrections carry a weapon to and fro with what was typed on it", () => {
  const { log, play, pistols, correct, type } = fight();
  play("disarm", DISARM);
  play("pickUp", { do: "pickUp", by: "Bo", object: "pistol" });
  type("name", "Old Betsy");
  expect(undoIn(log, "pickUp")).toBe(true);
  play("crouch", { do: "posture", by: "Bo", to: "crouched" });
  log.delete(log.cards.get("crouch"));

  expect(correct("disarm", 45).inPresent).toBe(true);
  expect(pistols()).toMatchObject([{ where: "Bo", name: "Old Betsy", ammo: 16 }]);
  type("ammo", 6);
  correct("disarm", 7);
  expect(pistols()).toMatchObject([{ where: "ground", name: "Old Betsy", ammo: 6 }]);
});
