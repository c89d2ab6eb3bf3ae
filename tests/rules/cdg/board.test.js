import fc from "fast-check";
import { expect, test } from "vitest";
import { readCharacter } from "../../../src/formats/replay/cdg/cast";
import { superiorsOf } from "../../../src/rules/cdg/command/chain";
import { isDead, isKo } from "../../../src/rules/cdg/character/vitals";
import { DEFAULTS } from "../../../src/rules/cdg/settings";
import { cdg } from "../../../src/rules/cdg/index";
import { inTreeOrder } from "../../../src/rules/shared/morale-board";
import { stateOf } from "../../../src/rules/state/state";
import { inEnglish } from "../../support/words.js";
import { SEED } from "../../support/random-fight.js";

const soldier = (id, fields, ...changes) => ({
  ...readCharacter(id, { side: "Alfa", ...fields }),
  marks: changes.map(([event, amount, time], index) => ({ id: `${id}${index}`, kind: "morale", event, amount, time })),
});

const stateWith = (characters) => stateOf({ settings: DEFAULTS, time: 0, combat: null, characters });
const soldiersOf = (...characters) => cdg.board(stateWith(characters)).sides.flatMap((side) => side.soldiers);
const drawn = (soldiers) => inTreeOrder(soldiers).map(({ node, depth }) => `${"-".repeat(depth)}${node.who}`);

test("it tells a soldier's own losses from the officer's drag, in the order that they came", () => {
  const [, { morale, drag, losses, history }] = soldiersOf(
    soldier("Adler", { command: 80 }, ["lost", -10, 5], ["airRaid", -10, 9]),
    soldier("Soto", { command: 40, superior: "Adler" }, ["fumble", -6, 7]),
  );
  expect([morale.value, drag, losses, history.from]).toEqual([44, 10, -6, 60]);
  expect(history.steps.map(({ event, of, value }) => [inEnglish(event), of, value])).toEqual([
    ["Getting lost", "Adler", 55],
    ["A fumble", "Soto", 49],
    ["An air raid", "Adler", 44],
  ]);
});

test("a dead commander drags nobody, and a successor is proposed", () => {
  const [dead, next] = soldiersOf(
    soldier("Adler", { rank: 3, life: 0 }, ["lost", -10, 0]),
    soldier("Soto", { superior: "Adler" }),
    soldier("Molina", { rank: 2, command: 55, superior: "Adler" }),
  );
  expect(dead.proposal.intent).toEqual({ do: "succeed", of: "Adler", successor: "Molina" });
  expect([next.drag, next.history]).toEqual([undefined, { from: 55, steps: [] }]);
});

/** The rule, by searching everybody. */
function successorOf(state, officer) {
  const isBelow = (each) => [...superiorsOf(state, each)].some(({ id }) => id === officer);
  const merits = (each) => [each.rank, +!isKo(each), +(each.superior === officer), each.command].join();
  const left = state.everyone().filter((each) => !isDead(each) && isBelow(each));
  return left.sort((a, b) => merits(b).localeCompare(merits(a)) || a.name.localeCompare(b.name, "es"))[0]?.id;
}

test("it proposes the successor that the rule names, in any tree", () => {
  const member = fc.tuple(fc.nat(), fc.nat(1), fc.nat(1), fc.nat(3));
  const property = fc.property(fc.array(member, { maxLength: 14, size: "max" }), (members) => {
    const cast = members.map(([above, rank, life, command], index) =>
      soldier(`s${index}`, { superior: index ? `s${above % index}` : "", rank, life, command }),
    );
    for (const { who, dead, proposal } of soldiersOf(...cast)) {
      expect(proposal?.intent.successor).toBe(dead ? successorOf(stateWith(cast), who) : undefined);
    }
  });
  fc.assert(property, { seed: SEED });
});

test("a ring and a missing superior still draw everyone once", () => {
  const links = { A: "B", B: "C", C: "B", D: "gone", E: "E" };
  const soldiers = soldiersOf(...Object.entries(links).map(([id, superior]) => soldier(id, { superior })));
  expect(drawn(soldiers)).toEqual(["B", "-A", "-C", "D", "E"]);
});

test.each([
  ["one long chain", (index) => ({ superior: `s${index - 1}` })],
  ["many dead commanders", (index) => (index % 2 ? { superior: `s${index - 1}` } : { life: 0 })],
])("the work for %s grows with the number of soldiers", (_name, fieldsAt) => {
  const count = 2000;
  const state = stateWith(
    Array.from({ length: count }, (_, index) => soldier(`s${index}`, fieldsAt(index), ["lost", -3, index])),
  );
  let reads = 0;
  const find = (id) => ((reads += 1), state.find(id));
  const everyone = () => ((reads += count), state.everyone());
  const [{ soldiers }] = cdg.board({ ...state, find, everyone }).sides;
  expect(soldiers).toHaveLength(count);
  expect(reads).toBeLessThan(10 * count);
  expect(soldiers.flatMap(({ history }) => history.steps).length).toBeLessThan(25 * count);
  expect(soldiers.map(({ history }) => history.steps.at(-1).value)).toEqual(soldiers.map(({ morale }) => morale.value));
});
