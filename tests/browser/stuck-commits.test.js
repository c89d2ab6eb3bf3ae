import { expect, test } from "vitest";
import { seedId } from "../../practice/server/seed.ts";
import { uuidOf } from "../../practice/worlds/builder.ts";
import { newExchange } from "../../src/models/messages/exchange.ts";
import { eventually, tables } from "../support/client.js";
import { worldWith } from "../support/seeded.js";

const joinTable = tables();
const [GRAY, MARTA] = ["gray", "marta"].map(uuidOf);
const STUCK = seedId("stuck");

function worldCommitting(changes) {
  const exchange = newExchange({ requester: seedId("gm"), combat: "", intent: { do: "check", by: GRAY } });
  const system = { ...exchange, status: "committing", stamp: 1, titles: [{ text: "Stuck" }], changes, writes: changes };
  return { ...worldWith("d6", {}), messages: [{ _id: STUCK, type: "card", author: seedId("gm"), system }] };
}

const statusOfCard = (client) => client.page.evaluate((id) => game.messages.get(id).system.status, STUCK);
const complaints = (client) => client.page.locator("#notifications").getByText("could not finish");

test("a commit that one actor keeps rejecting counts once on the others, however much play goes on", async () => {
  const spend = (who) => ({ op: "add", who, field: "points", by: -1, min: 0 });
  const [player] = await joinTable(worldCommitting([spend(GRAY), spend(MARTA)]), "player");
  const points = () => Promise.all(["Gray", "Marta"].map(async (name) => (await player.character(name)).points));
  const [gray, marta] = await points();
  const gm = await player.table.client({
    user: "gm",
    init: (who) => {
      globalThis.jammed = true;
      const send = WebSocket.prototype.send;
      WebSocket.prototype.send = function (text) {
        if (globalThis.jammed && text.includes('"update"') && text.includes(who)) throw new Error("Disk full");
        send.call(this, text);
      };
    },
    argument: MARTA.split(".")[1],
  });
  await complaints(gm).filter({ hasText: "Disk full" }).waitFor();
  for (let turn = 0; turn < 6; turn++)
    await gm.act({ do: "posture", by: GRAY, to: turn % 2 ? "standing" : "crouched" });
  expect(await statusOfCard(gm)).toBe("committing");

  await gm.page.evaluate(() => (globalThis.jammed = false));
  await eventually(() => statusOfCard(gm)).toBe("done");
  expect(await points()).toEqual([gray - 1, marta - 1]);
  expect(gm.table.errors.splice(0), "it is said once, however often it is tried").toEqual([
    expect.stringContaining("Disk full"),
  ]);
});

test("a half-written card whose changes are damaged keeps its data, and holds up nothing", async () => {
  const world = worldCommitting([{ op: "mark", who: GRAY }, { op: "add" }]);
  const [gm] = await joinTable(world, "gm");
  await complaints(gm)
    .filter({ hasText: /partly applied.*delete the card/ })
    .waitFor();
  await gm.card("check").getByText("Not applied yet").waitFor();
  expect((await gm.act({ do: "posture", by: GRAY, to: "prone" })).status).toBe("done");
  expect(await gm.icons("Gray")).toEqual(["prone"]);
  expect(await gm.page.evaluate((id) => game.messages.get(id).system.toObject(), STUCK)).toEqual(
    world.messages[0].system,
  );
  expect(gm.table.errors.splice(0)).toHaveLength(1);
});

test("an actor that fails its own schema is left out with a warning, and the fight goes on", async () => {
  const [gm] = await joinTable(worldWith("d6", { Marta: { points: "plenty" } }), "gm");
  await gm.page.locator("#notifications .error").waitFor();
  expect(gm.table.errors.splice(0)).toEqual([expect.stringContaining("system.points")]);
  await gm.loadDice(Array(40).fill(3));
  await gm.click("[data-action=asaltoStartCombat]");
  await eventually(async () => (await gm.order()).join()).toMatch(/Gray/);
  expect((await gm.order()).join()).not.toMatch(/Marta/);
});
