import { expect, test } from "vitest";
import { startFight } from "../support/hangar.js";
import { eventually, tables } from "../support/client.js";

const joinTable = tables();

/** Gray 32 and Marta 27, which is four slots and three; then the guards and the dog. */
const LONG_ROUND = [[6, 6, 5, 5, 5, 5], [6, 6, 5, 5, 5], Array(7).fill(2)];
const DECLINE = ["take", "resist", "0"].map((option) => `[data-option="${option}"]`).join();

const loadAll = (client, face) => client.loadDice(Array(40).fill(face));
const chips = (place) => place.locator("[data-status]").allInnerTexts();
const offered = (client, group) =>
  client.sheet
    .locator(`[data-key=${group}] [data-button]`)
    .evaluateAll((all) => all.map(({ dataset }) => dataset.button));

async function choose(client, field, label) {
  const select = client.dialog.locator(`select[data-field^=${field}]`);
  await select.selectOption({ label: await select.locator("option", { hasText: label }).textContent() });
  await client.table.settled();
}

/** Plays a manoeuvre from the open sheet with 4s against 3s. Everyone declines what they are asked. */
async function play(clients, client, manoeuvre, choices = {}) {
  for (const each of clients) await loadAll(each, each === client ? 4 : 3);
  const count = await client.cards.count();
  await client.click(client.sheet.locator(`[data-button=${manoeuvre}]`));
  for (const [field, label] of Object.entries(choices)) await choose(client, field, label);
  await client.confirm();
  await eventually(() => client.cards.count()).toBe(count + 1);
  await eventually(async () => {
    for (const each of clients.toReversed()) {
      const button = each.card(manoeuvre).locator(DECLINE);
      if (await button.count()) await each.click(button.first());
    }
    return clients[0].card(manoeuvre).locator("[data-action=asaltoUndo]").count();
  }).toBe(1);
  return client.card(manoeuvre).textContent();
}

async function untick(gm, name, status) {
  await gm.closeWindows();
  await gm.click(gm.token(name), { button: "right" });
  await gm.click(gm.page.getByRole("menuitemcheckbox", { name: status, exact: true }));
}

test("two players wrestle by clicks alone", async () => {
  const clients = await joinTable("d6", "gm", { user: "player", lang: "es" }, "player2");
  const [gm, gray, marta] = clients;
  const icons = async () => [await gm.icons("Gray"), await gm.icons("Marta")];
  await gm.loadDice(...LONG_ROUND);
  await gm.click("[data-action=asaltoStartCombat]");
  await gray.target("Marta");
  await marta.target("Gray");
  await gray.openSheet("Gray");
  await marta.openSheet("Marta");

  expect(await play(clients, marta, "grab", { with: "Chain" })).toContain("Marta holds Gray");
  await eventually(icons).toEqual([["held"], ["holding"]]);
  await eventually(async () => [await chips(gray.sheet), await chips(marta.sheet)]).toEqual([
    ["En la presa de Marta"],
    ["Holding Gray"],
  ]);
  await eventually(async () => [await chips(gm.rows("Gray")), await chips(gm.rows("Marta"))]).toEqual([
    ["Held by Marta"],
    ["Holding Gray"],
  ]);
  expect(await offered(gray, "hold")).toEqual(["escape", "knockDown", "lock", "throw", "bite"]);

  expect(await play(clients, gray, "bite")).toContain("Marta no sufre daño");
  expect(await play(clients, marta, "crush")).toContain("Marta crushes Gray");
  expect(await offered(marta, "hold")).not.toContain("crush");
  expect(await play(clients, gray, "escape")).toContain("Fallo");
  expect(await play(clients, marta, "pin")).toContain("Marta pins Gray");
  await eventually(icons).toEqual([["crushed", "held", "pinned"], ["holding"]]);
  expect(await offered(gray, "hold")).toEqual(["escape"]);

  await gm.loadDice([3, 3], [3, 3, 3], ...LONG_ROUND);
  await gm.click(".asalto-tracker header [data-action=asaltoNextRound]");
  await gray.click(gray.card("round").locator(".entry > summary").first());
  await gray.card("round").getByText("Marta sigue aplastando a Gray").waitFor();
  await eventually(async () => (await gray.order())[0]).toBe("*Gray 32");
  await marta.click(marta.sheet.locator("[data-button=ease]"));
  await eventually(icons).toEqual([["held", "pinned"], ["holding"]]);
  expect(await play(clients, gray, "escape", { using: "Pelea" })).toContain("Gray se zafa de Marta");
  await eventually(icons).toEqual([[], []]);

  await play(clients, marta, "grab");
  expect(await play(clients, gray, "lock")).toContain("Gray invierte la presa de Marta");
  await eventually(icons).toEqual([["holding"], ["held", "locked"]]);
  expect(await play(clients, marta, "escape")).toContain("too much pain");
  expect(await play(clients, gray, "strangle")).toContain("Asfixia");
  await eventually(() => chips(marta.sheet)).toEqual(["Held by Gray", "Locked by Gray", "Strangled by Gray"]);
  const row = gray.rows("Gray").filter({ has: gray.page.locator("[data-button=release]") });
  await gray.click(row.locator(".manage summary"));
  await gray.click(row.locator("[data-button=release]"));
  await eventually(icons).toEqual([[], []]);

  expect(await play(clients, gray, "knockDown", { using: "Pelea" })).toContain("Gray derriba a Marta");
  expect(await play(clients, marta, "throw")).toContain("Marta throws Gray up to 2 m");
  await eventually(icons).toEqual([expect.arrayContaining(["prone"]), expect.arrayContaining(["prone"])]);
});

test("weapons change hands between unlinked tokens, and holds end by hand @exhaustive", async () => {
  const clients = await joinTable("d6", "gm");
  const [gm] = clients;
  const weapons = async (name) =>
    (await gm.character(name)).items.flatMap(({ type, key }) => (type === "d6Weapon" ? key : [])).sort();
  const baseActor = () => gm.page.evaluate(() => game.actors.find(({ name }) => name === "Guardia").toObject());
  const [base, roca] = [await baseActor(), await gm.character("Roca")];
  const disarm = async (at, object, ...faces) => {
    await gm.loadDice(...faces);
    await gm.click(gm.sheet.locator("[data-button=disarm]"));
    await choose(gm, "at", at);
    await choose(gm, "object", object);
    await gm.confirm();
  };

  // The two guards' pistols have one item id.
  await gm.click(gm.token("Vega"), { button: "right" });
  await gm.click(gm.page.getByRole("menuitem").first());
  await disarm("Roca", /pistol/i, [5, 5], [2, 2]);
  await eventually(() => weapons("Vega")).toEqual(["bat", "pistol", "pistol"]);
  expect(await weapons("Roca")).toEqual(["bat"]);
  await gm.click(gm.card("disarm").locator("[data-action=asaltoUndo]"));
  await eventually(() => weapons("Roca")).toEqual(["bat", "pistol"]);
  expect(await gm.item("Roca", "pistol")).toEqual(roca.items.find(({ key }) => key === "pistol"));
  expect(await weapons("Vega")).toEqual(["bat", "pistol"]);

  await startFight(gm);
  await gm.openSheet("Roca");
  await disarm("Vega", /bat/i, [3, 3], [2, 2]);
  await eventually(() => gm.icons("Vega")).toEqual(["disarmed"]);
  expect([await weapons("Vega"), await weapons("Roca")]).toEqual([["pistol"], ["bat", "pistol"]]);
  await gm.openSheet("Sultán");
  expect(await play(clients, gm, "pickUp")).toContain("Sultán picks up");
  expect([await weapons("Sultán"), await gm.icons("Vega")]).toEqual([["bat"], []]);
  expect(await baseActor()).toEqual(base);

  for (const [name, status] of [
    ["Vega", "Held"],
    ["Gray", "Holding"],
  ]) {
    await gm.openSheet("Gray");
    await play(clients, gm, "grab", { at: "Vega", object: /pistol/i });
    await eventually(() => chips(gm.rows("Vega"))).toEqual([expect.stringMatching(/Held by Gray \(.*pistol/i)]);
    expect(await gm.icons("Roca")).toEqual([]);
    await untick(gm, name, status);
    await eventually(async () => [await gm.icons("Gray"), await gm.icons("Vega")]).toEqual([[], []]);
  }
});
