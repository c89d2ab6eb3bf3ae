import { describe, expect, it } from "vitest";
import { defaultsOf } from "../../../src/rules/state/settings";
import { resolve } from "../../../src/rules/engine/resolve";
import { stateOf } from "../../../src/rules/state/state";
import { d6 } from "../../../src/rules/d6";
import { d6Adapter } from "../../../src/formats/replay/d6";
import { fight, refusalOf } from "./fight.js";

const PLAIN = { points: 0, cojones: 0 };
const cast = () => fight({ Ana: PLAIN, Bo: { ...PLAIN, carries: ["knife"] }, Cruz: PLAIN });
const grab = (table, by) => table.play({ do: "grab", by, at: "Bo" }, { [`${by}.attack`]: 10, "Bo.reflex": "take" });
const pin = (table) => table.play({ do: "pin", by: "Ana", at: "Bo" }, { "Ana.attack": 10, "Bo.oppose": 9 });
const toggle = (table, by, status, more) =>
  table.play({ do: "status", by, status, active: false, force: true, ...more });

function holding() {
  const table = cast();
  grab(table, "Ana");
  return table;
}

const buttonsIn = (table, who, group) =>
  table
    .buttons(who)
    .filter((button) => button.group === group)
    .map(({ intent }) => [intent.do, intent.at].join(" ").trim());

describe("buttons", () => {
  it("give a free character only what needs no hold", () => {
    expect(buttonsIn(cast(), "Ana", "grappling")).toEqual(["grab", "knockDown", "disarm", "throw", "strangle", "bite"]);
    expect(buttonsIn(cast(), "Ana", "hold")).toEqual([]);
  });

  it("give each side its own, at the other", () => {
    const table = holding();
    const holder = ["pin", "lock", "crush", "strangle", "knockDown", "throw", "bite", "disarm", "release"];
    expect(buttonsIn(table, "Ana", "hold")).toEqual(holder.map((each) => `${each} Bo`));
    expect(buttonsIn(table, "Bo", "hold")).toEqual([
      "escape Ana",
      "knockDown Ana",
      "lock Ana",
      "throw Ana",
      "bite Ana",
    ]);
    expect(buttonsIn(table, "Bo", "others")).toEqual(["grab", "disarm", "strangle"]);
  });

  it("leave the pinned only escape, and the choice of holder open", () => {
    const table = holding();
    grab(table, "Cruz");
    pin(table);
    expect(["hold", "others", "grappling"].flatMap((group) => buttonsIn(table, "Bo", group))).toEqual(["escape"]);
  });
});

describe("statuses", () => {
  it.each([
    ["Ana", "holding"],
    ["Bo", "held"],
  ])("end the hold for both when %s's is removed", (who, status) => {
    const table = holding();
    pin(table);
    expect(table.statuses("Bo")).toEqual(["held", "pinned"]);
    toggle(table, who, status);
    expect([table.statuses("Ana"), table.statuses("Bo")]).toEqual([[], []]);
  });

  it("leave the hold when only the pin is removed", () => {
    const table = holding();
    pin(table);
    toggle(table, "Bo", "pinned");
    expect(table.statuses("Bo")).toEqual(["held"]);
  });

  it("let a player release, but not escape, by the icon, and nobody take a hold by it", () => {
    const table = holding();
    expect(refusalOf(toggle(table, "Bo", "held", { force: false }))).toBe("status.gmOnly");
    expect(refusalOf(toggle(table, "Cruz", "held", { active: true }))).toBe("d6.grappling.refused.byManoeuvre");
    toggle(table, "Ana", "holding", { force: false });
    expect(table.statuses("Bo")).toEqual([]);
  });

  it("give a dropped thing back", () => {
    const table = cast();
    table.play({ do: "disarm", by: "Ana", at: "Bo" }, { "Ana.attack": 10, "Bo.oppose": 9 });
    expect(table.statuses("Bo")).toEqual(["disarmed"]);
    expect(toggle(table, "Bo", "disarmed").changes.at(-1)).toMatchObject({ op: "give", item: { key: "knife" } });
  });
});

describe("a hold", () => {
  it.each(["Ana", "Bo"])("ends when %s leaves the combat", (who) => {
    const table = holding();
    table.play({ do: "round" }, { "Ana.initiative": 9, "Bo.initiative": 8, "Cruz.initiative": 7 });
    table.play({ do: "leave", who });
    expect([table.statuses("Ana"), table.statuses("Bo")]).toEqual([[], []]);
  });

  it("ends when the GM marks the holder helpless", () => {
    const table = holding();
    toggle(table, "Ana", "helpless", { active: true });
    expect(table.statuses("Bo")).toEqual([]);
  });

  it("comes with a pin that the GM allows without one", () => {
    const table = cast();
    table.play({ do: "pin", by: "Ana", at: "Bo", force: true }, { "Ana.attack": 10, "Bo.oppose": 9 });
    expect(table.statuses("Bo")).toEqual(["held", "pinned"]);
  });

  it("on somebody who no longer exists counts for nothing", () => {
    const marks = [
      { id: "x-0", kind: "hold", at: "Gone" },
      { id: "y-0", kind: "crush", at: "Gone", hold: "x-0" },
    ];
    const ana = { ...d6Adapter.character("Ana", {}), marks };
    const combat = { id: "combat", members: ["Ana"], round: null };
    const state = stateOf({ settings: defaultsOf(d6.settingDefinitions), time: 0, combat, characters: [ana] });
    expect(d6.conditions.statusesOf(state, ana)).toEqual([]);
    expect(d6.buttons(state, ana).filter(({ group }) => group === "hold")).toEqual([]);
    const { needs } = resolve(d6, state, { id: "z", intent: { do: "round" }, answers: [] });
    expect(needs.map(({ key }) => key)).toEqual(["initiative"]);
  });
});
