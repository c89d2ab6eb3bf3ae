import { expect, test } from "vitest";
import { d6 } from "../../practice/worlds";
import { tables } from "../support/client.js";
import { trigger } from "../support/hangar.js";

const joinTable = tables();

const distanceBox = (client) => client.dialog.locator("[data-field^=range]");
const notes = (client) => client.dialog.locator(".problem.warn").allTextContents();

const setGrid = (gm, grid) => gm.page.evaluate(async (to) => void (await canvas.scene.update({ grid: to })), grid);

/** Gray stands on (5, 9), and a square is 2 units. This puts Vega 3 across and 4 up. */
async function aimAtVega(gm) {
  await gm.configureToken("Vega", { x: 800, y: 500 });
  await gm.target("Vega");
  await gm.openSheet("Gray");
}

async function measured(gm) {
  await gm.click(trigger(gm));
  const result = [await distanceBox(gm).inputValue(), ...(await notes(gm))];
  await gm.click(gm.dialog.locator("[data-action=close]"));
  return result;
}

test("the map and the dialog measure true diagonals, and count elevation", async () => {
  const [gm] = await joinTable("d6", "gm");
  await gm.page.evaluate(() => canvas.tokens.placeables.find(({ name }) => name === "Gray").control());
  await aimAtVega(gm);
  expect(await gm.token("Vega").innerText()).toContain("10 m");
  expect(await measured(gm)).toEqual(["10"]);
  await gm.configureToken("Vega", { elevation: 20 });
  await gm.configureToken("Gray", { elevation: -4 });
  expect(await measured(gm)).toEqual(["26"]);
});

test("the dialog measures a straight line in a world that counts a diagonal as one square @exhaustive", async () => {
  const [gm] = await joinTable({ ...d6, settings: { ...d6.settings, "core.gridDiagonals": 0 } }, "gm");
  await aimAtVega(gm);
  expect(await measured(gm)).toEqual(["10"]);
});

test("a scene's unit is converted to metres, and its elevations too @exhaustive", async () => {
  const [gm] = await joinTable("d6", "gm");
  await aimAtVega(gm);
  const metres = { yards: "9.1", " Pies ": "3", "mts.": "10", Kilómetros: "10000", mi: "16093.4", pulgadas: "0.3" };
  for (const [units, expected] of Object.entries(metres)) {
    await setGrid(gm, { units });
    expect(await measured(gm), units).toEqual([expected]);
  }
  await setGrid(gm, { units: "ft" });
  await gm.configureToken("Vega", { elevation: 24 });
  expect(await measured(gm)).toEqual(["7.9"]);
});

test("a unit that is no length leaves the distance blank, with a note that even Shift doesn't skip @exhaustive", async () => {
  const [gm] = await joinTable("d6", "gm");
  await aimAtVega(gm);
  await setGrid(gm, { units: "" });
  expect(await measured(gm)).toEqual(["", expect.stringContaining("no unit")]);
  await setGrid(gm, { units: "<b>hexes" });
  await gm.click(trigger(gm), { modifiers: ["Shift"] });
  expect([await distanceBox(gm).inputValue(), ...(await notes(gm))]).toEqual([
    "",
    expect.stringContaining("“<b>hexes”"),
  ]);
  await distanceBox(gm).fill("12");
  await expect.poll(() => notes(gm)).toEqual([]);
  await gm.confirm();
  expect(await gm.page.evaluate(() => game.messages.contents.at(-1).system.intent.range)).toEqual([12]);
});
