import { expect, test } from "vitest";
import { eventually, tables } from "../support/client.js";
import { barsOn, editBar, undoLast, warningsOf } from "../support/tokens.js";

const joinTable = tables();

const ALWAYS = 50;

test("a D6 token's bar is its wound level, and the GM sets the level by it", async () => {
  const [gm, player] = await joinTable("d6", "gm", "player");
  await eventually(async () => [await barsOn(gm, "Vega"), await barsOn(player, "Marta")]).toEqual([[100], [100]]);
  expect(await barsOn(player, "Vega")).toEqual([]);

  for (const [typed, icons, filled] of [
    ["-1", ["wounded"], 80],
    ["2", ["incapacitated"], 40],
    ["+1", ["severe"], 60],
    ["+9", [], 100],
    ["-9", ["dead"], 0],
  ]) {
    await editBar(gm, "Vega", 1, typed);
    await eventually(() => gm.icons("Vega")).toEqual(icons);
    expect(await barsOn(gm, "Vega")).toEqual([filled]);
  }
  expect(await barsOn(gm, "Roca")).toEqual([100]);
  await undoLast(gm);
  await eventually(() => barsOn(gm, "Vega")).toEqual([100]);

  await editBar(gm, "Vega", 1, "2.5");
  expect(await warningsOf(gm)).toEqual(["A bar takes only whole numbers."]);
  await editBar(player, "Gray", 1, "-1");
  await player.card("status").getByText(/GM/).first().waitFor();
  expect([await barsOn(gm, "Vega"), await barsOn(gm, "Gray")]).toEqual([[100], [100]]);
});

test("PdV and PdG that are taken from a bar are damage, and can be undone", async () => {
  const [gm, player] = await joinTable("cdg", "gm", "player");
  await editBar(gm, "Kranz", 1, "-3");
  await eventually(() => gm.icons("Kranz")).toEqual(["light"]);
  expect(await gm.character("Kranz")).toMatchObject({
    life: 12,
    marks: expect.arrayContaining([expect.objectContaining({ lost: 3 })]),
  });
  expect([await barsOn(gm, "Kranz"), await barsOn(gm, "Vogel")]).toEqual([
    [80, 40],
    [100, 40],
  ]);
  await gm.click(gm.card("hurt").locator("[data-action=asaltoUndo]"));
  await eventually(() => barsOn(gm, "Kranz")).toEqual([100, 40]);

  await gm.configureToken("Kranz", { "bar2.attribute": "bars.blows" });
  await editBar(gm, "Kranz", 2, "0");
  await eventually(() => gm.icons("Kranz")).toEqual(["ko"]);
  await editBar(gm, "Kranz", 2, "+99");
  await eventually(() => barsOn(gm, "Kranz")).toEqual([100, 100]);
  expect((await gm.character("Kranz")).blows).toBe(10);

  await editBar(gm, "Vogel", 1, "-40");
  await eventually(() => gm.icons("Vogel")).toEqual(["dead"]);
  await editBar(gm, "Vogel", 1, "5");
  await editBar(gm, "Ruiz", 2, "-5");
  expect(await warningsOf(gm)).toEqual([expect.stringMatching(/Vogel .*dead/), expect.stringMatching(/morale check/)]);
  await editBar(player, "Adler", 1, "-3");
  expect(await warningsOf(player)).toEqual([expect.stringMatching(/GM/)]);
  expect([(await gm.character("Vogel")).life, (await gm.character("Adler")).life]).toEqual([0, 15]);
});

test("a morale bar follows the superior's morale @exhaustive", async () => {
  const [gm, player] = await joinTable("cdg", "gm", "player");
  await eventually(() => barsOn(player, "Molina")).toEqual([100, 62]);
  await gm.page.evaluate(async () => {
    await game.actors.find(({ name }) => name === "Adler").update({ "system.command": 31 });
  });
  await eventually(() => barsOn(player, "Molina")).toEqual([100, 43]);
  await eventually(() => barsOn(gm, "Ruiz")).toEqual([100, 39]);
});

test("a player sees no bar of the other side, even on a token that shows its bars to everyone", async () => {
  const [gm, player] = await joinTable("cdg", "gm", "player");
  for (const name of ["Kranz", "Ruiz"]) await gm.configureToken(name, { displayBars: ALWAYS });
  await eventually(() => barsOn(player, "Ruiz")).toEqual([100, 48]);
  expect([await barsOn(player, "Kranz"), await barsOn(gm, "Kranz")]).toEqual([[], [100, 40]]);
  await gm.page.evaluate(async () => {
    await game.actors.find(({ name }) => name === "Ruiz").update({ "system.side": "Omega" });
  });
  await eventually(() => barsOn(player, "Ruiz")).toEqual([]);
});

test.each(["d6", "cdg"])("every attribute that a %s token may track has a value", async (id) => {
  const [gm] = await joinTable(id, "gm");
  const tracked = await gm.page.evaluate(() =>
    game.actors
      .filter(({ type }) => !type.endsWith("Vehicle"))
      .map(({ type, system }) => {
        const { bar, value } = CONFIG.Actor.trackableAttributes[type];
        const at = (path) => path.split(".").reduce((inner, key) => inner[key], system);
        return { bars: bar.map((path) => at(path).max), values: value.map((path) => typeof at(path)) };
      }),
  );
  const expected = id === "d6" ? { bars: [5], values: ["number", "number"] } : { bars: [15, 100, 10], values: [] };
  expect(tracked).toEqual(tracked.map(() => expected));
});
