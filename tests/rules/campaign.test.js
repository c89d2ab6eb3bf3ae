import { describe, expect, test } from "vitest";
import english from "../../lang/en.json";
import spanish from "../../lang/es.json";
import { cdgAdapter } from "../../src/formats/replay/cdg";
import { d6Adapter } from "../../src/formats/replay/d6";
import * as cdgSkills from "../../src/rules/cdg/character/skills";
import { improvementOf } from "../../src/rules/d6/campaign/improving";
import * as d6Skills from "../../src/rules/d6/character/skills";
import { TRAITS } from "../../src/rules/d6/character/traits";
import { plan } from "../../src/rules/engine/resolve";
import { changedScores } from "../../src/rules/shared/campaign/edits";
import { derivedId } from "../../src/rules/state/ids";
import { snapshotOf, stateOf } from "../../src/rules/state/state";
import { logFor, passWith } from "../support/memory-game.js";

const [D6, CDG] = [d6Adapter.ruleset, cdgAdapter.ruleset];

function withItems(log, who, items) {
  const characters = log.state
    .everyone()
    .map((each) => (each.id === who ? { ...each, items: items(each.items) } : each));
  log.state = stateOf({ ...snapshotOf(log.state), characters });
  return log.state.find(who);
}

const own = (type, name, fields) => ({
  id: derivedId(name, JSON.stringify(fields)),
  type,
  name,
  key: "",
  renamed: false,
  ...fields,
});
const d6Skill = (name, advance, fields) => own("d6Skill", name, { attribute: "knowledge", advance, of: "", ...fields });

function play(log, intent, shown) {
  const pass = passWith(log, `step${log.cards.size}`, intent, (need) =>
    need.type === "roll"
      ? { ...need, shown: shown ?? need.dice.count * 2 + need.dice.plus }
      : { ...need, option: need.fallback },
  );
  expect(pass.refusal).toBeUndefined();
  pass.apply();
  return pass;
}

function expectWholeBudget(ruleset, state) {
  const { allowances, warnings } = ruleset.campaign.budget(state, state.find("Ana"));
  expect(warnings).toEqual([]);
  expect(allowances.map(({ spent, total }) => total - spent)).toEqual([0, 0]);
}

describe("every archetype spends its whole budget, and no more", () => {
  test.each(D6.campaign.archetypes)("D6's %s", (archetype) => {
    const log = logFor(d6Adapter, { Ana: { making: true, tracking: "9D" } });
    play(log, { do: "archetype", by: "Ana", archetype });
    expectWholeBudget(D6, log.state);
  });

  test.each(CDG.campaign.archetypes)("Comandos' %s, whatever is rolled", (archetype) => {
    for (const total of [175, 253, 377, 500]) {
      const log = logFor(cdgAdapter, { Ana: { making: true } });
      play(log, { do: "archetype", by: "Ana", archetype }, total);
      expectWholeBudget(CDG, log.state);
    }
  });
});

test("D6's budget counts specialisations and traits, and names each limit that is broken", () => {
  const log = logFor(d6Adapter, { Ana: { agility: "5D+1", dodge: "8D+2" } });
  const traits = TRAITS.filter(({ key }) => ["ironWill", "debt"].includes(key));
  const ana = withItems(log, "Ana", (items) => [...items, ...traits, d6Skill("Pistols", "3D", { of: "firearms" })]);
  const { allowances, warnings } = D6.campaign.budget(log.state, ana);
  expect(allowances.map(({ spent, total }) => [spent, total])).toEqual([
    [61, 54],
    [10 + 3 + 6, 24],
  ]);
  expect(warnings.map(({ key }) => key)).toEqual(["making.over", "d6.making.range", "d6.making.advance"]);
});

test("a specialisation is an advance on its skill, takes its modifiers, and costs half", () => {
  const log = logFor(d6Adapter, { Ana: { firearms: "4D", carries: ["keenEye"] } });
  const pistols = d6Skill("Pistols", "1D", { of: "firearms" });
  const ana = withItems(log, "Ana", (items) => [...items, pistols]);
  expect(plan(D6, log.state, { do: "check", by: "Ana", skill: pistols.id }).numbers[0].sum.value).toBe(16);
  expect(improvementOf(log.state, ana, pistols.id).cost).toBe(3);
});

describe("an older character gains the standard skills, and no duplicate of their own", () => {
  test("in D6", () => {
    const ana = withItems(logFor(d6Adapter, { Ana: {} }), "Ana", () => [
      d6Skill(" SIGILO ", "2D", { attribute: "agility" }),
    ]);
    expect(d6Skills.skillsOf(ana)).toHaveLength(D6.skills.length);
    expect(d6Skills.abilityOf(ana, "sneak")).toMatchObject({ key: "sneak", pips: 15, name: { text: " SIGILO " } });
  });

  test("in Comandos", () => {
    const log = logFor(cdgAdapter, { Ana: { dexterity: 71 } });
    const ana = withItems(log, "Ana", () => [own("cdgSkill", "Mecanica", { kind: "special", score: 65 })]);
    expect(cdgSkills.skillsOf(ana)).toHaveLength(CDG.skills.length);
    expect(["mechanics", "swimming", "rifle", "radio"].map((key) => cdgSkills.abilityOf(ana, key).score)).toEqual([
      65, 35, 20, 5,
    ]);
  });

  test.each([
    ["d6Skill", d6Skills.STANDARD],
    ["cdgSkill", cdgSkills.STANDARD],
  ])("a %s is known by its name in both languages", (type, standard) => {
    const keys = Object.keys(standard.names);
    for (const { ASALTO } of [english, spanish])
      expect(keys.map((key) => standard.keyOf({ key: "", name: ASALTO.stock[type][key] }))).toEqual(keys);
  });
});

test("a group is asked for a skill that one of them has, and the rest roll their namesake or its attribute", () => {
  const log = logFor(d6Adapter, { Ana: {}, Bo: {}, Cruz: { knowledge: "2D" } });
  const lore = d6Skill("Ocultismo", "2D");
  withItems(log, "Ana", (items) => [...items, lore]);
  withItems(log, "Bo", (items) => [...items, d6Skill("ocultismo", "1D")]);
  const who = ["Ana", "Bo", "Cruz"];
  const { choices } = D6.actions.request.form(log.state, { who }).find(({ name }) => name === "skill");
  expect(choices.filter(({ label }) => "text" in label)).toHaveLength(1);
  const { trace } = play(log, { do: "request", who, skill: lore.id });
  expect(trace.map(({ pool }) => pool.value)).toEqual([15, 12, 6]);
});

test("an edit of an attribute is one change, though its skills move with it", () => {
  const [before, after] = [{ dodge: "4D" }, { agility: "4D", dodge: "5D", sneak: "6D", points: 9 }].map((fields) =>
    D6.campaign.scores(d6Adapter.character("Ana", fields)),
  );
  expect(changedScores(before, after).map(({ id, from, value }) => [id, from, value])).toEqual([
    ["agility", 9, 12],
    ["sneak", 9, 18],
  ]);
});

test("a wound that rest heals, and food after a day without, propose their heartening events", () => {
  const log = logFor(cdgAdapter, { Ana: { rations: 1 }, Bo: { rations: 9 } });
  const due = () => log.state.find("Ana").marks.flatMap(({ kind, event }) => (kind === "due" ? event : []));
  const feed = () => play(log, { do: "give", by: "Bo", at: "Ana", object: "rations", quantity: 1 });
  play(log, { do: "hurt", at: "Ana", life: 1 });
  play(log, { do: "rest", who: ["Ana"], days: 1 });
  feed();
  expect(due()).toEqual(["lightWound", "lastRation"]);
  play(log, { do: "rest", who: ["Ana"], days: 2 });
  feed();
  expect(due().slice(2)).toEqual(["lastRation", "woundHealed", "foodFound"]);
});

test("a record of success leaves the ids of an exchange's other marks as older files have them", () => {
  const woundIdWith = (pc) => {
    const log = logFor(cdgAdapter, { Ana: { pc, carries: ["knife"] }, Bo: {} });
    play(log, { do: "attack", by: "Ana", at: ["Bo"], with: "knife" }, 3);
    return [log.state.find("Ana").marks.length, log.state.find("Bo").marks[0].id];
  };
  const [[recorded, withRecord], [none, without]] = [true, false].map(woundIdWith);
  expect([recorded, none, withRecord]).toEqual([1, 0, without]);
});
