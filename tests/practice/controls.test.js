import { expect, test } from "vitest";
import { tables } from "../support/client.js";
import { tinyTable } from "./tiny-table.js";

const joinTable = tables();
const control = (page, name) => page.getByRole("button", { name, exact: true });
const listed = (page) => page.locator("#actors .table-actor").allTextContents();

test("the GM hands a character to a player, and takes it back", async () => {
  const table = await tinyTable();
  const [gm, player] = [await table.join(), await table.join({ user: "player2" })];
  await control(gm, "Characters").click();
  async function toggle(name) {
    await control(gm, `Hand ${name} to a player`).click();
    await gm.getByRole("menuitemcheckbox", { name: "Player 2" }).click();
    await table.settled();
    return player.evaluate(() => ({
      owns: game.actors.filter(({ isOwner }) => isOwner).map(({ name }) => name),
      plays: game.user.character?.name,
    }));
  }
  expect(await toggle("Guard")).toEqual({ owns: ["Guard"], plays: "Guard" });
  expect(await toggle("Ana")).toEqual({ owns: ["Ana", "Guard"], plays: "Guard" });
  expect(await listed(player)).toEqual(["Ana", "Guard"]);
  expect(await gm.locator(".table-players").allTextContents()).toEqual(["Player, Player 2", "Player 2"]);
  expect(await player.locator("#actors .table-icon, .encounters").count()).toBe(0);
  expect(await toggle("Ana")).toEqual({ owns: ["Guard"], plays: "Guard" });
  expect(await toggle("Guard")).toEqual({ owns: [], plays: undefined });
  expect(await gm.locator(".table-players").allTextContents()).toEqual(["Player"]);
  expect(table.errors).toEqual([]);
});

test("a duplicate has the original's data under a new id and name", async () => {
  const [gm] = await joinTable("d6", { user: "gm", lang: "es" });
  await gm.openTab("actors");
  await gm.click(control(gm.page, "Duplicar a Gray"));
  const [original, ...copies] = await gm.page.evaluate(() =>
    game.actors.filter(({ name }) => name.startsWith("Gray")).map((actor) => actor.toObject()),
  );
  expect(copies).toEqual([{ ...original, name: "Gray (Copia)", _id: expect.not.stringContaining(original._id) }]);
});

test("a new encounter becomes the active one for everybody, and the GM switches back", async () => {
  const table = await tinyTable();
  const [gm, player] = [await table.join(), await table.join({ user: "player" })];
  await control(gm, "Characters").click();
  async function press(name) {
    await control(gm, name).click();
    await table.settled();
    return {
      pressed: await gm.locator("#combat-popout .encounters [aria-pressed=true]").allTextContents(),
      active: await player.evaluate(() => game.combats.map(({ active }) => active)),
      tracker: await player.locator("#combat li").allTextContents(),
    };
  }
  expect(await press("New encounter")).toEqual({ pressed: ["2"], active: [false, true], tracker: [] });
  expect(await press("Add Ana to the combat")).toMatchObject({ tracker: ["Ana"] });
  expect(await press("Encounter 1")).toEqual({ pressed: ["1"], active: [true, false], tracker: ["Ana", "North"] });
  expect(table.errors).toEqual([]);
});

test("a double click on a control that creates makes one, whether it is quick or slow @exhaustive", async () => {
  const [gm] = await joinTable("d6", "gm");
  const { page } = gm;
  await gm.openTab("actors");
  const count = (what) => page.evaluate(what);
  /** The second click comes after the first one's work is done. */
  async function slowly(target) {
    await gm.click(target);
    await page.mouse.down({ clickCount: 2 });
    await page.mouse.up({ clickCount: 2 });
  }
  const atOnce = (target) => target.evaluate((element) => (element.click(), element.click()));
  await gm.click(control(page, "Compendia"));
  await gm.click("[data-pack$=d6-opponents] summary");
  async function makesOne(target, what) {
    for (const twice of [slowly, atOnce]) {
      const before = await count(what);
      await twice(target);
      await gm.table.settled();
      expect(await count(what), `${target}, ${twice.name}`).toBe(before + 1);
    }
  }
  await makesOne(page.locator("[data-pack$=d6-opponents] .table-icon").first(), "game.actors.size");
  await gm.click("#compendium [data-action=close]");
  await makesOne(control(page, "Put Guardia on the map"), "canvas.scene.tokens.size");
  await makesOne(control(page, "Add Guardia to the combat"), "game.combat.combatants.size");
  await makesOne(control(page, "Duplicate Guardia"), "game.actors.size");
  await makesOne(control(page, "New encounter"), "game.combats.size");

  const actors = await count("game.actors.size");
  await control(page, "Create character").dblclick();
  await gm.table.settled();
  expect(await page.locator("dialog").count()).toBe(1);
  await page.locator("dialog [data-action=ok]").dblclick();
  await gm.table.settled();
  expect(await count("game.actors.size")).toBe(actors + 1);
});

test("an import says that it worked only if the system took it @exhaustive", async () => {
  const [gm] = await joinTable("d6", "gm");
  const said = (level) => gm.page.locator(`.notification.${level}`).allTextContents();
  async function importFirst(pack) {
    await gm.click(`[data-pack$=${pack}] summary`);
    await gm.click(gm.page.locator(`[data-pack$=${pack}] .table-icon`).first());
    return listed(gm.page);
  }
  const before = await listed(gm.page);
  await gm.click(control(gm.page, "Compendia"));
  await gm.page.evaluate(() => void Hooks.once("preCreateActor", () => false));
  expect(await importFirst("d6-characters")).toEqual(before);
  expect(await said("info")).toEqual([]);
  expect((await said("warning")).at(-1)).toMatch(/ was not imported\.$/);
  const imported = (await importFirst("d6-opponents")).at(-1);
  expect(await said("info")).toEqual([expect.stringContaining(imported)]);
});
