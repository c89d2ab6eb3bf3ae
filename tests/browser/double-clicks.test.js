import { expect, test } from "vitest";
import { uuidOf } from "../../practice/worlds/builder.ts";
import { startFight, trigger } from "../support/hangar.js";
import { eventually, tables } from "../support/client.js";
import { worldWith } from "../support/seeded.js";

const joinTable = tables();
const loadAll = (clients, face) => Promise.all(clients.map((client) => client.loadDice(Array(80).fill(face))));
const spent = async (client) => (await client.order()).filter((slot) => slot.startsWith("("));
const present = async (client) => (await client.order()).find((slot) => slot.startsWith("*"));

const applied = (client, action) =>
  client.page.evaluate(
    (name) =>
      game.messages.map(({ system }) => system).filter((card) => card.status === "done" && card.intent.do === name),
    action,
  );

async function turn(gm, control, times = 1) {
  for (let done = 0; done < times; done++)
    await gm.page.evaluate((name) => game.combat[name]().then(() => {}), control);
  await gm.table.settled();
}

/** A mark's id comes from its card, so one that is made again has another. */
async function snapshot(client) {
  const { characters, ...rest } = await client.page.evaluate(() => game.asalto.state());
  const unnamed = characters.map((each) => ({ ...each, marks: each.marks.map((mark) => ({ ...mark, id: "" })) }));
  return { ...rest, characters: unnamed };
}

const hold = { id: "hold", kind: "hold", at: uuidOf("gray") };
const HURTING = {
  d6: {
    seeds: {
      Gray: { points: 0, cojones: 0 },
      Marta: { damageBonus: "6D", marks: [hold, { ...hold, id: "crush", kind: "crush", hold: "hold" }] },
    },
    hurts: async (client) => (await client.character("Gray")).marks.filter(({ kind }) => kind === "wound").length,
  },
  cdg: {
    seeds: {
      Ruiz: {
        life: 10,
        marks: [{ id: "cut", kind: "wound", severity: "critical", lost: 9, bleeding: true, since: 0, clock: null }],
      },
    },
    hurts: async (client) => 10 - (await client.character("Ruiz")).life,
  },
};

test.each(["d6", "cdg"])("%s: a round's start hurts once, with three GM tabs and stepped over twice", async (id) => {
  const { seeds, hurts } = HURTING[id];
  const gms = await joinTable(worldWith(id, seeds), "gm", "gm", "gm2");
  const [gm, , other] = gms;
  await loadAll(gms, 3);
  await Promise.all(gms.map((client) => client.act({ do: "round", after: 0 })));
  await gm.table.settled();
  expect(await Promise.all(gms.map(hurts))).toEqual([1, 1, 1]);
  const rounds = await applied(gm, "round");
  expect(rounds).toHaveLength(1);
  const rolledFor = rounds[0].answers
    .filter(({ type, key }) => type === "roll" && key.startsWith("initiative"))
    .map(({ who }) => who);
  expect(rolledFor.toSorted()).toEqual(id === "d6" ? (await snapshot(gm)).combat.members.toSorted() : []);

  await eventually(() => present(gm)).toBeDefined();
  await turn(gm, "nextTurn", (await gm.order()).length - 1);
  const before = await snapshot(gm);
  await turn(gm, "nextTurn", 2);
  await eventually(() => spent(gm)).toHaveLength(1);
  const [after, order] = [await snapshot(gm), await gm.order()];
  expect([after.combat.round.number, await hurts(gm)]).toEqual([2, 2]);

  await turn(other, "previousTurn", 3);
  expect(await snapshot(gm)).toEqual(before);
  await loadAll(gms, 5);
  await turn(other, "nextTurn", 2);
  expect(await snapshot(gm)).toEqual(after);
  await eventually(() => gm.order()).toEqual(order);
});

/** With nothing to spend, nobody is asked about points. */
const BROKE = { Gray: { points: 0, cojones: 0 }, Marta: { points: 0, cojones: 0 } };

test("a double click on Attack, and two owners who press Dodge together, cost one of everything", async () => {
  const [gm, player, victim] = await joinTable(worldWith("d6", BROKE), "gm", "player", "player2");
  await startFight(gm);
  await loadAll([gm, player, victim], 3);
  await player.target("Marta");
  await player.openSheet("Gray");
  await player.click(trigger(player), { modifiers: ["Shift"], clickCount: 2 });
  const buttons = await Promise.all(
    [gm, victim].map((client) => client.card("attack").locator("[data-option=dodge]").elementHandle()),
  );
  await Promise.all(buttons.map((button) => button.evaluate((element) => element.click())));
  await eventually(() => applied(gm, "attack")).toHaveLength(1);
  await gm.table.settled();
  expect(await gm.page.evaluate(() => game.messages.size)).toBe(2);
  await eventually(() => spent(gm)).toEqual(["(Gray 16)", "(Marta 9)"]);
  expect((await gm.item("Gray", "revolver")).ammo).toBe(5);
});

test.each([
  ["d6", "Gray", "Vega", "revolver"],
  ["cdg", "Ruiz", "Kranz", "rifle"],
])("%s: with no slots to count, a double click on the dialog still fires once", async (id, by, at, weapon) => {
  const [gm] = await joinTable(worldWith(id, BROKE), "gm");
  const { ammo } = await gm.item(by, weapon);
  await gm.loadDice(id === "d6" ? [2, 2, 2, 2, 2] : 80);
  await gm.target(at);
  await gm.openSheet(by);
  await gm.click(trigger(gm));
  await gm.click(gm.dialog.locator("button.primary"), { clickCount: 2 });
  if (id === "d6") await gm.click(gm.card("attack").locator("[data-option=take]"), { clickCount: 2 });
  await eventually(async () => (await gm.item(by, weapon)).ammo).toBe(ammo - 1);
  expect(await gm.cards.count()).toBe(1);
});

test.each([
  ["d6", "Gray", "*Vega 10", ["Gray 6"]],
  ["cdg", "Lenz", "*Ruiz 50", []],
])("%s: joining and leaving in mid-round never moves the turn back", async (id, newcomer, holder, slots) => {
  const [gm] = await joinTable(id, "gm");
  async function remove(name) {
    await gm.rows(name).locator(".manage summary").click();
    await gm.click(gm.rows(name).locator("[data-action=asaltoRemoveCombatant]"));
    await eventually(() => gm.rows(name).count()).toBe(0);
  }
  await remove(newcomer);
  await gm.loadDice([4, 4, 4], [4, 4], [2, 3], [2, 2, 2]);
  await gm.click("[data-action=asaltoStartCombat]");
  await turn(gm, "nextTurn", id === "d6" ? 1 : 2);
  await eventually(() => present(gm)).toBe(holder);

  await loadAll([gm], 4);
  await gm.tracker.locator("[name=addCombatant]").selectOption({ label: newcomer });
  await gm.rows(newcomer).first().waitFor();
  await gm.table.settled();
  await eventually(async () => (await gm.order()).filter((slot) => slot.includes(newcomer))).toEqual(slots);
  expect(await present(gm)).toBe(holder);

  const order = await gm.order();
  await remove(holder.match(/\p{L}+/u)[0]);
  await eventually(() => present(gm)).toBe(`*${order[order.indexOf(holder) + 1]}`);
});
