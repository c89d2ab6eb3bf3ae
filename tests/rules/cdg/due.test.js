import { expect, test } from "vitest";
import { cdg } from "../../../src/rules/cdg";
import { dueFacts } from "../../../src/formats/replay/cdg/facts";
import { successorsIn } from "../../../src/rules/cdg/command/succession";
import { reminderOf } from "../../../src/rules/cdg/due-checks/reminder";
import { recordDeath, recordFumble, recordHealing, recordWound } from "../../../src/rules/cdg/due-checks/triggers";
import { Play } from "../../../src/rules/engine/play";
import { snapshotOf, stateOf } from "../../../src/rules/state/state";
import { play, roll, stateWith } from "./table.js";

let exchanges = 0;

function after(state, happen) {
  const exchange = new Play(cdg.conditions, state, `recorded${++exchanges}`, { do: "hurt" });
  happen(exchange);
  cdg.conditions.cleanUp(exchange);
  return exchange;
}

const kill = (who) => (exchange) => {
  recordWound(exchange, who, "critical");
  exchange.mark(who, { kind: "dead" });
  recordDeath(exchange, who, []);
};

const buttons = (state, action) =>
  (reminderOf(state)?.lines ?? []).flatMap(({ intent }) => (intent?.do === action ? intent : []));
const due = (state) => buttons(state, "morale").map(({ event, who }) => [event, ...who]);

const under = (superior, rank, more) => ({ superior, rank, side: "a", ...more });
const SQUAD = { Cap: { rank: 4, side: "a" }, Cabo: under("Cap", 1), Sgt: under("Cabo", 2), Pvt: under("Cap", 0) };

test("in a round the gravest event is proposed, and a heartening one besides", () => {
  const fight = play(stateWith(SQUAD), { do: "round" }).state;
  const healed = after(after(fight, kill("Cap")), (exchange) => recordHealing(exchange, "Pvt"));
  expect(due(healed)).toEqual([
    ["commanderDead", "Cabo", "Pvt"],
    ["comradeWounded", "Sgt"],
    ["woundHealed", "Pvt"],
  ]);
  expect(dueFacts(healed.changes)).toEqual({ proposed: [] });
});

const successorOf = (state, officer) => successorsIn(state).get(officer);

test("the successor is the highest rank alive at any depth, then the better commander", () => {
  expect(successorOf(stateWith(SQUAD), "Cap")).toBe("Sgt");
  expect(successorOf(after(stateWith(SQUAD), kill("Sgt")), "Cap")).toBe("Cabo");
  expect(successorOf(stateWith({ ...SQUAD, Zed: under("Cabo", 2, { command: 51 }) }), "Cap")).toBe("Zed");
  expect(successorOf(stateWith(SQUAD), "Pvt")).toBeUndefined();
});

test("dismissing the checks leaves the succession, which is taken or dismissed in its turn", () => {
  const bereft = after(stateWith(SQUAD), kill("Cap"));
  const { state } = play(bereft, buttons(bereft, "dismissDue")[0]);
  expect(due(state)).toEqual([]);
  expect(buttons(state, "succeed")).toEqual([{ do: "succeed", of: "Cap", successor: "Sgt" }]);
  expect(reminderOf(play(state, buttons(state, "dismissDue")[0]).state)).toBeUndefined();
  const led = play(state, buttons(state, "succeed")[0]).state;
  expect(led.everyone().map(({ superior }) => superior)).toEqual(["", "Sgt", "", "Sgt"]);
  expect(reminderOf(led)).toBeUndefined();
});

test("sending asks only player characters to roll", () => {
  const cast = { Ana: { side: "a", pc: true }, Bo: { side: "a" } };
  const state = after(stateWith(cast), (exchange) => recordWound(exchange, "Bo", "serious"));
  const { needs } = play(state, buttons(state, "sendDue")[0]);
  expect(needs.map(({ who, type }) => `${who} ${type}`)).toEqual(["Bo roll", "Ana choice"]);
});

test("an edited check stands in for the whole of its proposal", () => {
  const state = after(after(stateWith(SQUAD), kill("Sgt")), (exchange) => recordFumble(exchange, "Pvt"));
  const edited = play(state, { ...buttons(state, "morale")[0], who: ["Cap"] }, [roll("Cap", "morale", 1)]);
  expect(due(edited.state)).toEqual([["fumble", "Pvt"]]);
});

test("a hidden comrade's wound holds back the checks of those in sight until he is revealed", () => {
  const withSpy = (state, hidden) =>
    stateOf({
      ...snapshotOf(state),
      settings: { ...state.settings, dueChecks: "send" },
      characters: state.everyone().map((each) => (each.id === "Spy" ? { ...each, hidden } : each)),
    });
  const fight = play(withSpy(stateWith({ Spy: { side: "b" }, Dani: { side: "b" } }), true), { do: "round" }).state;
  const hurt = after(fight, (exchange) => recordWound(exchange, "Spy", "critical"));
  expect(hurt.trace.map(({ who, open }) => who ?? open)).toEqual([undefined]);
  for (const intent of [hurt.next[0], { do: "sendDue" }, buttons(hurt, "sendDue")[0]])
    expect(play(hurt, intent).needs.map(({ who }) => who)).toEqual(["Spy"]);
  expect(play(withSpy(hurt, false), { do: "sendDue" }).needs.map(({ who }) => who)).toEqual(["Spy", "Dani"]);
  // The check that waits does not take the place of one that players would see.
  expect(due(after(hurt, (exchange) => recordFumble(exchange, "Dani")))).toContainEqual(["fumble", "Dani"]);
});

test("the setting sends at once only what this exchange proposed", () => {
  const fumble = (who) => (exchange) => recordFumble(exchange, who);
  const gathered = after(stateWith(SQUAD), fumble("Pvt"));
  expect(gathered.next).toEqual([]);
  const settings = { ...gathered.settings, dueChecks: "send" };
  const sent = after(stateOf({ ...snapshotOf(gathered), settings }), fumble("Cap"));
  expect(due(play(sent, sent.next[0], [roll("Cap", "morale", 1)]).state)).toEqual([["fumble", "Pvt"]]);
});
