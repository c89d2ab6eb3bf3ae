import { expect, test } from "vitest";
import { startFight } from "../support/hangar.js";
import { eventually, tables } from "../support/client.js";

const joinTable = tables();
const stateOf = (client) => client.page.evaluate(() => game.asalto.state());
const cardOf = (client, id) => client.page.evaluate((card) => game.messages.get(card).system.toObject(), id);

/** Posts a request as it is, past the checks of the player's own client. */
async function post(player, request) {
  const id = await player.page.evaluate(
    async (data) => (await ChatMessage.create({ type: "request", system: { request: data } })).id,
    request,
  );
  await eventually(() => player.page.evaluate((message) => game.messages.has(message), id)).toBe(false);
  await player.table.settled();
}

async function expectRefused(gm, player, request, reason) {
  const [before, count] = [await stateOf(gm), await player.cards.count()];
  await post(player, request);
  await eventually(() => player.cards.count()).toBe(count + 1);
  expect(await player.cards.last().locator(".refusal").innerText()).toMatch(reason);
  expect(await stateOf(gm)).toEqual(before);
}

const act = (intent, ...answers) => ({ kind: "act", intent, answers, decline: true });
const roll = (who, key, shown) => ({ type: "roll", who, key, shown });

test.each([
  { id: "d6", own: "Gray", other: "Marta", skill: "strength", impossible: [[7, 3, 3], [3]] },
  { id: "cdg", own: "Adler", other: "Molina", skill: "command", impossible: [[101], [0], [5, 5]] },
])("$id: what a player may not ask is refused with the reason, and a forged card is nothing", async (row) => {
  const [gm, player] = await joinTable(row.id, "gm", "player");
  const [by, other] = [await gm.uuid(row.own), await gm.uuid(row.other)];
  const refused = (request, reason) => expectRefused(gm, player, request, reason);
  const check = { do: "check", by, skill: row.skill };
  await refused(act({ ...check, by: other }), `${row.other} is not your character.`);
  await refused(act({ ...check, force: true }), "Only the GM can do that.");
  for (const faces of row.impossible)
    await refused(act(check, roll(by, "check", faces)), `Impossible roll for ${row.own}`);
  await refused(act(check, roll(by, "check", 12)), "A player gives the faces of their dice, not the total.");

  await gm.loadDice(Array(40).fill(3));
  await gm.click("[data-action=asaltoStartCombat]");
  const [value] = (await stateOf(gm)).combat.round.entries.find(({ who }) => who === by).slots;
  const pass = { do: "pass", by, slot: { round: 1, value } };
  const { id } = await player.act(pass);
  await eventually(() => player.page.evaluate(() => game.messages.some(({ type }) => type === "request"))).toBe(false);
  await refused(act(pass), `${row.own} has already spent the slot at ${value}.`);
  await refused({ kind: "undo", card: id }, "Only the GM can do that.");

  // A card left half written is what a referee finishes, now or on taking the write lock.
  const real = await cardOf(gm, id);
  const changes = [{ op: "mark", who: other, index: 0, mark: { id: "x", kind: "aim", at: by } }];
  const [before, order] = [await stateOf(gm), await gm.order()];
  const slots = before.combat.round.entries.map(({ who, slots: [first] }) => ({
    ...real.changes[0],
    who,
    value: first,
  }));
  await player.page.evaluate(
    (cards) => ChatMessage.createDocuments(cards.map((system) => ({ type: "card", system }))).then(() => {}),
    [
      { ...real, status: "committing", stamp: real.stamp + 1, changes },
      { ...real, status: "open", changes: slots },
    ],
  );
  await gm.page.reload();
  await eventually(() => gm.page.locator("#chat").getByText("it does not count").count()).toBe(2);
  await gm.table.settled();
  expect(await stateOf(gm)).toEqual(before);
  await eventually(() => gm.order()).toEqual(order);
});

test("a player's dice and choices for another's character are not used", async () => {
  const [gm, player] = await joinTable("d6", "gm", "player");
  await startFight(gm);
  const [by, at] = [await gm.uuid("Gray"), await gm.uuid("Marta")];
  const dodge = roll(at, "dodge", [2, 2, 2]);
  await post(player, act({ do: "attack", by, at, with: "revolver" }, roll(by, "attack", [3, 3, 3, 3, 3]), dodge));
  const card = await gm.card("attack").getAttribute("data-card");
  const [{ who, key }] = (await cardOf(gm, card)).needs;
  const choice = { type: "choice", who, key, option: "dodge" };
  await expectRefused(gm, player, { kind: "answer", card, answers: [choice, dodge] }, "Marta is not your character.");

  await gm.loadDice([5, 5, 5]);
  await gm.click(gm.card("attack").locator("[data-option=dodge]"));
  const { answers } = await cardOf(gm, card);
  expect(answers.find((answer) => answer.type === "roll" && answer.who === at)).toMatchObject({
    key: dodge.key,
    shown: [5, 5, 5],
  });
});
