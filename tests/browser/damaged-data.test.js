import { expect, test } from "vitest";
import { uuidOf } from "../../practice/worlds/builder.ts";
import { seedId } from "../../practice/server/seed.ts";
import { newExchange } from "../../src/models/messages/exchange.ts";
import { eventually, tables } from "../support/client.js";
import { worldWith } from "../support/seeded.js";

const joinTable = tables();

const BAD_MARKS = [
  {},
  { id: "a", kind: "wound", result: "<b>", severity: "<b>" },
  { id: "b", kind: "dropped", thing: null },
  { id: "c", kind: "covering", damage: 7 },
  { id: "d", kind: "chase", at: uuidOf("ruiz"), before: null },
  { id: "e", kind: "morale", amount: "much" },
];

const card = (status, fields) => ({
  type: "card",
  author: seedId("gm"),
  system: { ...newExchange({ requester: seedId("gm"), combat: "", intent: { do: "check" } }), status, ...fields },
});
const BAD_CARDS = [
  card("done", { stamp: 1, trace: [{ type: "roll", open: true }], titles: [{ list: 3 }], changes: [{ op: "mark" }] }),
  card("open", {
    needs: [{}],
    names: [{}],
    changes: [{ op: "spend" }],
    trace: [{ type: "test" }],
    titles: [{ list: 3 }],
  }),
];

const stored = (client, name) =>
  client.page.evaluate((n) => game.actors.find((actor) => actor.name === n).system.toObject(), name);

test.each([
  {
    id: "d6",
    name: "Gray",
    seeds: { Gray: { marks: BAD_MARKS, agility: "9999D", perception: "lots" } },
    weapon: { damage: "4 dice" },
    status: "stunned",
    warnings: [/^Agility: "9999D" is not a dice code/, /^Perception: "lots"/, /"4 dice" is not a dice code/],
  },
  {
    id: "cdg",
    name: "Adler",
    seeds: { Adler: { marks: BAD_MARKS, superior: uuidOf("ruiz") } },
    weapon: { longDamage: "1D0" },
    status: "light",
    warnings: [/"1D0" is not a dice code/, /chain of command is a ring/],
  },
])("$id: a damaged actor and cards warn and keep their data, and the fight goes on", async (row) => {
  const { id, name, seeds, status } = row;
  const world = { ...worldWith(id, seeds), messages: BAD_CARDS };
  Object.assign(world.actors[0].items.find(({ type }) => type.endsWith("Weapon")).system, row.weapon);
  const [player] = await joinTable(world, "player");
  const damagedCards = (client) => client.page.locator("#chat").getByText("This card cannot be shown").count();
  await eventually(() => damagedCards(player)).toBe(2);
  await player.rows(name).waitFor();

  const gm = await player.table.client("gm");
  await gm.loadDice(Array(80).fill(3));
  await gm.click("[data-action=asaltoStartCombat]");
  await gm.click(".asalto-tracker header [data-action=asaltoNextRound]");
  await eventually(() => player.round()).toBe("Round 2");
  expect(new Set((await player.order()).map((slot) => slot.match(/\p{L}+/u)[0])).size).toBe(
    world.combats[0].combatants.length,
  );
  await gm.act({ do: "status", by: await gm.uuid(name), status, active: true, force: true });
  await eventually(() => player.icons(name)).toEqual([status]);

  const warnings = await (await player.openSheet(name)).locator("[data-invalid]").allInnerTexts();
  expect(warnings).toEqual([
    ...BAD_MARKS.map((mark) => `A condition is damaged and does not count. Its data is kept: ${JSON.stringify(mark)}`),
    ...row.warnings.map((warning) => expect.stringMatching(warning)),
  ]);
  const { marks, ...fields } = await stored(gm, name);
  expect({ ...fields, marks: marks.flatMap((mark) => mark.stored ?? []) }).toMatchObject(seeds[name]);
  expect(await damagedCards(gm)).toBe(2);
  expect(
    await gm.page.evaluate(() => game.messages.contents.slice(0, 2).map(({ system }) => system.toObject())),
  ).toEqual(BAD_CARDS.map(({ system }) => system));
});
