/** What Ana's player learns, case by case. `secrets.test.js` has the property. */
import { describe, expect, test } from "vitest";
import { plan } from "../../src/rules/engine/resolve";
import { HERE } from "../../src/rules/knowledge/who-is-there";
import { changed, dialogOf, play, screenOf, step, wordsIn } from "../support/as-a-player.js";
import { GAMES } from "../support/casts.js";
import { logFor } from "../support/memory-game.js";

const [D6, CDG] = GAMES;

/** A table with no encounter. Everybody is here, unless their entry gives their `places`. */
function tableOf({ adapter }, cast) {
  const entries = Object.entries(cast).map(([name, { places, hidden, ...fields }]) => [name, fields]);
  const log = logFor(adapter, Object.fromEntries(entries));
  log.state = { ...log.state, combat: null };
  return changed(log, ({ id }) => ({ places: cast[id].places ?? [HERE], hidden: cast[id].hidden }));
}

const byAna = (intent) => ({ by: "Ana", fromPlayer: true, ...intent });

describe.each([
  { ...D6, dead: { wounds: "dead" } },
  { ...CDG, dead: { life: 0 } },
])("in $name, a corpse and a van", ({ dead, ...game }) => {
  const tableAt = (places) =>
    tableOf(game, {
      Ana: { pc: true },
      Corpse: { ...dead, carries: ["pistol"], places },
      Van: { vehicle: "truck", places },
    });
  const offered = (log) => screenOf(log, [], 1).forms.map(([{ intent }]) => intent.do);
  const [search, getIn] = [
    byAna({ do: "take", at: "Corpse", object: "pistol" }),
    byAna({ do: "board", vehicle: "Van" }),
  ];

  test("on the party's scene can be searched and boarded", () => {
    const log = tableAt([HERE]);
    expect(offered(log)).toEqual(expect.arrayContaining(["take", "board"]));
    expect([step(log, search).refusal, step(log, getIn).refusal]).toEqual([undefined, undefined]);
  });

  test.each([
    ["on next week's scene", ["nextWeek"]],
    ["in the sidebar", []],
  ])("%s are not listed, and read as gone", (_, places) => {
    const log = tableAt(places);
    expect(offered(log).filter((action) => ["take", "board"].includes(action))).toEqual([]);
    const { refusal } = step(log, { ...search, at: "Nobody" });
    expect(refusal).toBeTruthy();
    expect([step(log, search).refusal, step(log, getIn).refusal]).toEqual([refusal, refusal]);
  });

  test("that the GM names are brought in for that card", () => {
    const log = tableAt(["nextWeek"]);
    expect(step(log, { ...search, fromPlayer: false }).told).toMatch(/Corpse/);
    expect(offered(log)).not.toContain("take");
  });
});

test("with no encounter, a sentry's wound shakes those on his scene, and nobody in the sidebar", () => {
  const log = tableOf(CDG, { Sentry: { side: "b" }, Mate: { side: "b" }, Reserve: { side: "b", places: [] } });
  step(log, { do: "hurt", at: "Sentry", life: 8 });
  const { told, whole } = step(log, { do: "sendDue" });
  expect(told).toMatch(/Mate/);
  expect(whole).not.toMatch(/Reserve/);
});

test.each([D6, CDG])("in $name, an NPC's trait counts without its name, and the party's has its own", (game) => {
  const trait = (name, to) => ({
    id: name,
    type: "trait",
    name,
    key: "",
    modifiers: [{ to, value: 3, when: "always" }],
  });
  const traits = {
    Ana: [trait("Steady", "attack")],
    Wolf: ["attack", "defence"].map((to) => trait("Secretly a werewolf", to)),
  };
  const cast = { Ana: { pc: true, carries: ["knife"] }, Wolf: { carries: ["knife"] } };
  const log = changed(tableOf(game, cast), ({ id, items }) => ({ items: [...items, ...traits[id]] }));
  const cards = [byAna({ at: "Wolf" }), { by: "Wolf", at: "Ana" }].map((each) =>
    step(log, { do: "attack", with: "knife", ...each }),
  );
  expect(cards[0].told).toMatch(/Steady/);
  expect(cards[1].whole).toMatch(/werewolf/);
  expect(cards.map(({ told }) => told).join()).not.toMatch(/werewolf/);
});

test("a grenade that hurts only somebody hidden calls for no check that a player can see", () => {
  const log = tableOf(CDG, {
    Ana: { pc: true, side: "a", carries: ["grenade"], position: [0, 0] },
    Spy: { side: "b", life: 60, hidden: true, position: [30, 0] },
    Mate: { side: "b", position: [30, 25] },
  });
  const { told, whole } = step(log, byAna({ do: "blast", with: "grenade", point: [30, 0] }));
  expect(whole).toMatch(/morale/);
  expect(told).not.toMatch(/morale|Spy|Someone/);
  expect(step(log, { do: "sendDue" }).seen).toBeUndefined();

  changed(log, () => ({ hidden: false }));
  expect(step(log, { do: "sendDue" }).told).toMatch(/Mate/);
});

test.each([D6, CDG])("in $name, a hidden attacker's card doesn't give their distance", (game) => {
  const log = tableOf(game, {
    Ana: { pc: true, position: [0, 0] },
    Spy: { hidden: true, carries: ["smg", "knife"], position: [37, 0] },
  });
  const [shot, blow] = ["smg", "knife"].map((weapon) =>
    step(log, { do: "attack", by: "Spy", at: "Ana", with: weapon }),
  );
  expect(blow.whole).toMatch(/37/);
  expect(shot.told + blow.told).toMatch(/Ana/);
  expect(shot.told + blow.told).not.toMatch(/37|range|reach/i);
});

test("what a hidden shooter's bullet does through a car is told without its amount", () => {
  const log = tableOf(D6, {
    Ana: { pc: true, drives: "Car" },
    Car: { vehicle: "car" },
    Spy: { hidden: true, carries: ["smg"] },
  });
  const modifiers = [{ to: "damage", label: "AP", value: 9 }];
  const dice = { "Spy.attack": 30, "Car.damage": 40, "Car.resist": 12 };
  const { seen } = step(log, { do: "attack", by: "Spy", at: "Car", with: "smg", range: 5, modifiers }, dice);
  expect(seen.lines.find(({ text }) => text?.key === "hazards.fixed").text).toEqual({
    key: "hazards.fixed",
    discreet: true,
    params: { who: { who: "Ana" } },
  });
});

test.each([true, false])("a successor posts a card only if they are seen (hidden: %s)", (hidden) => {
  const log = tableOf(CDG, { Cap: { life: 0 }, Sgt: { superior: "Cap", hidden } });
  const { seen, whole } = step(log, { do: "succeed", of: "Cap", successor: "Sgt" });
  expect(whole).toMatch(/Sgt/);
  expect(!seen).toBe(hidden);
});

test("closing a mission doesn't name a skill whose only success was blind", () => {
  const log = tableOf(CDG, { Ana: { pc: true } });
  step(log, { do: "check", by: "Ana", skill: "spot" }, {}, "blind");
  step(log, { do: "check", by: "Ana", skill: "rifle" });
  const { told, whole } = step(log, { do: "award", who: ["Ana"] }, { "Ana.improve.spot": 99 });
  expect(whole).toMatch(/Spot/);
  expect(told).toMatch(/Rifle/);
  expect(told).not.toMatch(/Spot/);
});

test("a death by a private roll is in the report, and the roll isn't", () => {
  const log = tableOf(D6, { Ana: { pc: true }, Bo: { carries: ["pistol"] } });
  const dice = { "Bo.attack": 18, "Ana.damage": 29, "Ana.resist": 4 };
  const { posted } = step(log, { do: "attack", by: "Bo", at: "Ana", with: "pistol", range: 5 }, dice, "private");
  const { casualties, moments, ammunition } = screenOf(log, [posted], 1).report;
  expect(casualties.map(({ who, label }) => `${who} ${wordsIn(label)}`)).toEqual(["Ana Dead"]);
  expect([moments, ammunition]).toEqual([[{ who: "Ana" }], []]);
});

test("a blind defence doesn't show when its owner crosses covering fire", () => {
  const log = tableOf(D6, { Ana: { pc: true, carries: ["smg"] }, Bo: {} });
  step(log, { do: "coveringFire", by: "Ana", with: "smg", bullets: 10 });
  step(log, { do: "defend", by: "Bo" }, { "Bo.defend": 16 }, "blind");
  const test = step(log, { do: "cross", by: "Bo", of: "Ana" }).seen.lines.find(({ type }) => type === "test");
  expect(test).toHaveProperty("outcome");
  expect(test).not.toHaveProperty("against");
});

test("a player who struggles with somebody hidden is not told how far off they are", () => {
  const log = tableOf(D6, { Ana: { pc: true, position: [0, 0] }, Spy: { hidden: true, position: [8, 0] } });
  step(log, { do: "grab", by: "Spy", at: "Ana" }, { "Spy.attack": 18 });
  const { refusal, told } = step(log, byAna({ do: "knockDown", at: "Spy" }));
  expect([refusal, told]).toEqual([undefined, expect.not.stringMatching(/reach/)]);
});

test.each([
  ["an escape from them", true, { do: "escape", at: "Spy" }],
  ["an escape from somebody else", true, { do: "escape", at: "Bo" }],
  ["a bite at them", false, { do: "bite", at: "Spy" }],
])("a hidden holder's damage and Defence are not in the dialog or on the card of %s", (_, locks, intent) => {
  const shown = (hidden) =>
    [0, 1].map((more) => {
      const log = tableOf(D6, { Ana: { pc: true }, Bo: {}, Spy: { hidden, passive: 10 + more } });
      for (const by of ["Bo", "Spy"]) step(log, { do: "grab", by, at: "Ana" }, { [`${by}.attack`]: 18 });
      const dice = { "Spy.attack": 18, "Ana.damage": 3 + more, "Ana.resist": 20 };
      if (locks) step(log, { do: "lock", by: "Spy", at: "Ana" }, dice);
      const dialog = dialogOf(log.ruleset, log.state, byAna(intent));
      const { seen } = step(log, byAna(intent), { "Ana.willpower": 3, "Ana.attack": 3 });
      return JSON.stringify([dialog, seen]);
    });
  expect([true, false].map((hidden) => new Set(shown(hidden)).size)).toEqual([1, 2]);
});

test.each([
  ["d6.note.covering", { do: "coveringFire", with: "smg", radius: 3, bullets: 12 }],
  ["explosives.note.nobodySeen", { do: "blast", with: "grenade" }],
])("%s doesn't wait for the answer of somebody hidden", (note, intent) => {
  const log = tableOf(D6, {
    Ana: { pc: true, firearms: "8D", throwing: "8D", points: 0, carries: ["smg", "grenade"], position: [0, 0] },
    Spy: { hidden: true, points: 5, position: [20, 0] },
  });
  const supply = ({ type, who, key, dice, fallback }) =>
    type === "roll" ? { type, who, key, shown: Array(dice.count).fill(4) } : { type, who, key, option: fallback };
  const { earlier } = play(log, "area", byAna({ ...intent, point: [20, 0] }), supply);
  const waiting = earlier.find(({ needs }) => needs.some(({ who }) => who === "Spy"));
  expect(waiting.trace.map(({ text }) => text?.key)).toContain(note);
});

test("a blind partial defence that fails looks like one that works", () => {
  const [fails, works] = [4, 11].map((total) => {
    const log = tableOf(D6, { Ana: { pc: true }, Bo: {} });
    step(log, { do: "aim", by: "Bo", at: "Ana", partial: true }, { "Bo.dodge": total }, "blind");
    return step(log, byAna({ do: "attack", at: "Bo" }), { "Ana.attack": 5 }).seen;
  });
  expect(fails.lines).not.toEqual([]);
  expect(fails).toEqual(works);
});

test("an enemy's rest doesn't say how many PdV came back", () => {
  const log = tableOf(CDG, { Ana: { pc: true, side: "a" }, Foe: { side: "b" } });
  step(log, { do: "hurt", at: "Foe", life: 3 });
  const { told, whole } = step(log, { do: "rest", who: ["Foe"], days: 3, force: true });
  expect(whole).toMatch(/3 PdV/);
  expect(told).toMatch(/Foe/);
  expect(told).not.toMatch(/\d PdV/);
});

test.each([D6, CDG])("in $name, an NPC's budget is the GM's", (game) => {
  const log = tableOf(game, { Ana: { pc: true }, Foe: {} });
  step(log, { do: "make", by: "Foe", active: true });
  const { told, whole } = step(log, { do: "make", by: "Foe", active: false });
  expect(whole).toMatch(/\d/);
  expect(told).not.toMatch(/\d/);
});

test("a prompt for a reflex doesn't quote a hidden shooter's covering fire", () => {
  const log = tableOf(D6, { Ana: { pc: true }, Spy: { hidden: true, carries: ["smg"] } });
  step(log, { do: "coveringFire", by: "Spy", with: "smg", bullets: 10 }, { "Spy.attack": 37 });
  const { told, whole } = step(log, { do: "cross", by: "Ana", of: "Spy" });
  expect(whole).toMatch(/37/);
  expect(told).toMatch(/Ana/);
  expect(told).not.toMatch(/37/);
});

test("a hidden holder's Defence is no number of the dialog", () => {
  const log = tableOf(D6, { Ana: { pc: true, carries: ["knife"] }, Spy: { hidden: true } });
  step(log, { do: "grab", by: "Spy", at: "Ana" }, { "Spy.attack": 18 });
  const [player, gm] = [true, false].map((fromPlayer) =>
    plan(log.ruleset, log.state, { do: "knockDown", by: "Ana", at: "Spy", fromPlayer }).numbers.map(({ who }) => who),
  );
  expect([player.includes("Spy"), gm.includes("Spy")]).toEqual([false, true]);
});

test("a shot at somebody hidden shows its die, and not what their range or cover adds", () => {
  const [near, far] = [5, 60].map((metres) => {
    const log = tableOf(CDG, {
      Dani: { carries: ["smg"], position: [0, 0] },
      Spy: { hidden: true, position: [metres, 0] },
    });
    return step(log, { do: "attack", by: "Dani", at: "Spy", with: "smg" }, { "Dani.attack": 60 });
  });
  const totalIn = (lines) => lines.find(({ type }) => type === "roll").total.value;
  expect([near, far].map(({ posted }) => totalIn(posted.card.trace))).toEqual([60, 100]);
  expect([near, far].map(({ seen }) => totalIn(seen.lines))).toEqual([60, 60]);
});

test("a hidden shooter's burst doesn't say how many bullets hit", () => {
  const log = tableOf(CDG, { Ana: { pc: true, life: 60 }, Spy: { hidden: true, smg: 80, carries: ["smg"] } });
  const { told, whole } = step(log, { do: "attack", by: "Spy", at: "Ana", with: "smg" }, { "Spy.attack": 40 });
  expect(whole).toMatch(/Hits on Ana/);
  expect(told).toMatch(/Loses/);
  expect(told).not.toMatch(/Hits/);
});

test("a blind roll that kills doesn't say by how much", () => {
  const log = tableOf(CDG, { Ana: { pc: true, life: 10 } });
  const { told, whole } = step(log, { do: "hazard", at: "Ana", damage: "3D6" }, { "Ana.damage": 17 }, "blind");
  expect(whole).toMatch(/17/);
  expect(told).toMatch(/Ana/);
  expect(told).not.toMatch(/17/);
});
