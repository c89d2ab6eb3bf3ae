import { describe, expect, test } from "vitest";
import { cdgAdapter } from "../../src/formats/replay/cdg";
import { d6Adapter } from "../../src/formats/replay/d6";
import { readCastEntry, withRuleFieldsOnly } from "../../src/formats/replay/file/cast";
import { oddsOf, plan, resolve } from "../../src/rules/engine/resolve";
import { defaultsOf } from "../../src/rules/state/settings";
import { stateOf } from "../../src/rules/state/state";

const trait = (name, ...modifiers) => ({ id: name, type: "trait", key: "", renamed: false, name, rank: 0, modifiers });
const modifier = (to, value, when = "always") => ({ to, value, when });
const AIM = { marks: [{ id: "aim", kind: "aim", at: "Bo" }] };

/** Ana and Bo, and Cruz. Each may have `items` besides those that they carry, and any other field under `whole`. */
function game(adapter, cast) {
  const { ruleset } = adapter;
  const characters = ["Ana", "Bo", "Cruz"].map((name) => {
    const { items = [], whole, edit = (item) => item, ...entry } = cast[name] ?? {};
    const character = adapter.character(name, entry);
    return { ...character, ...whole, items: [...character.items.map(edit), ...items] };
  });
  const state = stateOf({ settings: defaultsOf(ruleset.settingDefinitions), time: 0, combat: null, characters });
  const planned = (intent) => plan(ruleset, state, { by: "Ana", ...intent });
  const supply =
    (face) =>
    ({ type, who, key, dice, fallback }) =>
      type === "roll" ? { type, who, key, shown: Array(dice.count).fill(face) } : { type, who, key, option: fallback };
  return {
    state,
    planned,
    numbers: (intent) => Object.fromEntries(planned(intent).numbers.map(({ key, sum }) => [key, sum.value])),
    odds: (intent) => oddsOf(ruleset, state, { by: "Ana", ...intent }, planned(intent), () => true)[0],
    play(intent, answers = [], face = 2) {
      const exchange = { id: "card", intent: { by: "Ana", ...intent }, answers, supply: supply(face) };
      const { trace } = resolve(ruleset, state, exchange);
      return { trace, roll: (key) => trace.find((line) => line.type === "roll" && line.key === key) };
    },
  };
}

const sent = (to, value) => ({ modifiers: [{ to, label: "Blessed", value }] });
const strike = (term, value = 1) => ({ type: "override", ...term.strike, value });

describe("D6", () => {
  const d6 = (cast) => game(d6Adapter, cast);
  const shot = (range, more) => ({ do: "attack", at: "Bo", with: "revolver", range, ...more });
  const check = (skill, more) => ({ do: "check", skill, ...more });

  test.each([
    ["scope", 30, true, 14],
    ["scope", 45, true, 14],
    ["scope", 10, true, 12],
    ["scope", 30, false, 9],
    ["laserSight", 1, false, 12],
    ["laserSight", 20, false, 12],
    ["laserSight", 30, false, 9],
    ["laserSight", 30, true, 15],
  ])("a %s at %i m, aimed: %s", (gear, range, aimed, pips) => {
    expect(d6({ Ana: { carries: ["revolver", gear], whole: aimed && AIM } }).numbers(shot(range)).attack).toBe(pips);
  });

  test("a laser sight does nothing for a blow, and a range counts only if every target is at it", () => {
    const { numbers } = d6({ Ana: { carries: ["knife", "smg", "laserSight"], whole: AIM } });
    expect(numbers({ do: "attack", at: "Cruz", with: "knife" }).attack).toBe(9);
    const unaimed = d6({ Ana: { carries: ["smg", "laserSight"] } });
    const sweep = (range) => unaimed.numbers({ do: "attack", at: ["Bo", "Cruz"], with: "smg", mode: "auto", range });
    expect(sweep([5, 10]).attack - sweep([5, 30]).attack).toBe(3);
  });

  test("a weapon's modifiers are its own, and a module's reach the second weapon", () => {
    const edit = (item) => (item.key === "pistol" ? { ...item, modifiers: [modifier("damage", 3)] } : item);
    const plain = d6({ Ana: { firearms: "8D", carries: ["revolver", "pistol"] } });
    const { numbers } = d6({ Ana: { firearms: "8D", carries: ["revolver", "pistol"], edit } });
    const both = shot(10, { second: "pistol" });
    const { attack, attack2, damage, damage2 } = plain.numbers(both);
    expect(numbers(both)).toMatchObject({ damage, damage2: damage2 + 3 });
    expect(numbers({ ...both, ...sent("attack", 2) })).toMatchObject({ attack: attack + 2, attack2: attack2 + 2 });
    expect(numbers({ ...both, ...sent("attack2", 2) })).toMatchObject({ attack, attack2: attack2 + 2 });
  });

  test("an attribute's modifier counts for its skills, and one that must be ticked only then", () => {
    const items = [trait("Curse", modifier("agility", -3)), trait("Luck", modifier("dodge", 6, "ticked"))];
    const { numbers } = d6({ Ana: { items, carries: ["firstAidKit"] } });
    expect(numbers(check("dodge")).check).toBe(6);
    expect(numbers(check("dodge", { ticked: [null, "Luck"] })).check).toBe(12);
    expect(numbers(check("stamina", { ticked: ["Luck"] })).check).toBe(9);
    expect(numbers(check("medicine")).check).toBe(10);
  });

  test("the target has their Defence, their helmet, an effect and only their best armour", () => {
    const Bo = {
      carries: ["leather", "heavyVest", "lightVest"],
      items: [trait("Shield", modifier("defence", 2), modifier("resist", 1))],
      whole: { effects: [{ name: "Rage", to: "strength", value: 3 }] },
    };
    const { numbers, play } = d6({ Ana: { firearms: "9D", carries: ["revolver"] }, Bo });
    expect(numbers(shot(10)).difficulty).toBe(12);
    expect(
      play(shot(10))
        .roll("resist")
        .pool.terms.map(({ value }) => value),
    ).toEqual([9, 9, 3, 1]);
  });

  test("a free modifier has its reason, and is not for a partial defence", () => {
    const { planned, numbers } = d6({ Ana: { carries: ["revolver"] } });
    const [{ sum }] = planned(shot(10, { extra: 4, reason: "High ground", addedBy: "Eva" })).numbers;
    expect(sum.terms.at(-1)).toMatchObject({ value: 4, label: { text: "High ground" }, addedBy: "Eva" });
    expect(numbers(shot(10, { extra: 3, partial: true }))).toMatchObject({ attack: 9, dodge: 6 });
  });

  test.each([
    ["takes away the last dice", 7, [2, 3, 4, 5, 6], 9],
    ["rolls the dice that were missing", -4, [3], 7],
  ])("striking a modifier out %s, and can be taken back", (_name, extra, shown, total) => {
    const { play } = d6({});
    const intent = check("dodge", { extra, addedBy: "Eva" });
    const first = play(intent).roll("check");
    const thrown = { type: "roll", who: "Ana", key: "check", dice: first.dice, shown };
    const totalWith = (...answers) => play(intent, [thrown, ...answers]).roll("check").total.value;
    expect(totalWith(strike(first.pool.terms.at(-1)))).toBe(total);
    expect(totalWith(strike(first.pool.terms.at(-1), 0))).toBe(totalWith());
  });

  test("an unknown target is left out with a warning, and one that only this action lacks is not warned of", () => {
    const { planned, numbers, play } = d6({});
    const misspelt = check("dodge", sent("atack", 3));
    expect(numbers(misspelt).check).toBe(9);
    expect(planned(misspelt).warnings).toMatchObject([{ key: "modifiers.unknownTarget" }]);
    expect(play(misspelt).trace.at(-1).text.key).toBe("modifiers.unknownTarget");
    expect(planned(check("dodge", sent("damage", 3))).warnings ?? []).toEqual([]);
  });

  test("a saved fight keeps traits, modifiers and effects", () => {
    const whole = { effects: [{ name: "Rage", to: "strength", value: 3 }] };
    const ana = d6({ Ana: { carries: ["scope"], items: [trait("Curse", modifier("agility", -3))], whole } }).state;
    const { id, ...saved } = withRuleFieldsOnly(d6Adapter, ana.find("Ana"));
    expect(readCastEntry(d6Adapter, id, { whole: saved })).toEqual(ana.find("Ana"));
  });
});

describe("Comandos de Guerra", () => {
  const cdg = (Ana) => game(cdgAdapter, { Ana: { carries: ["pistol"], ...Ana } });
  const shot = (more) => ({ do: "attack", at: "Bo", with: "pistol", ...more });

  test("a skill's modifier goes on the score, and an attack's or a difficulty's on the die", () => {
    const { numbers } = cdg({ items: [trait("Marksman", modifier("pistol", 10), modifier("attack", -5, "far"))] });
    expect(numbers(shot())).toEqual({ "attack.score": 60, attack: 0 });
    expect(numbers(shot({ range: 20 })).attack).toBe(15);
    expect(numbers(shot(sent("difficulty", 30))).attack).toBe(30);
    expect(numbers({ do: "check", skill: "spot", ...sent("difficulty", 30) }).check).toBe(30);
  });

  test.each([
    [2, 6],
    [-9, 0],
  ])("%i to damage shows in the dialog and the odds, and on the card", (value, lost) => {
    const { numbers, odds, play } = cdg();
    const intent = shot(sent("damage", value));
    const hit = { type: "roll", who: "Ana", key: "attack", shown: [30] };
    expect(numbers(intent).damage).toBe(value);
    expect(odds(intent).wounds).not.toEqual(odds(shot()).wounds);
    expect(play(intent, [hit], 4).roll("damage").total.value).toBe(lost);
  });

  test("the GM strikes out a free modifier", () => {
    const { play } = cdg();
    const intent = { do: "check", skill: "spot", modifier: -30, addedBy: "Eva" };
    const { total } = play(intent, [], 70).roll("check");
    expect(total.value).toBe(40);
    expect(play(intent, [strike(total.terms.at(-1))], 70).roll("check").total.value).toBe(70);
  });
});
