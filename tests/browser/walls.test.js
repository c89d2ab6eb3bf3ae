import { expect, test } from "vitest";
import { cdg, d6, warehouse } from "../../practice/worlds/index.ts";
import { eventually, tables } from "../support/client.js";
import { barsOn } from "../support/tokens.js";

const joinTable = tables();
const joinV14 = tables({ generation: 14 });

async function shootAt(client, by, name) {
  await client.closeWindows();
  await client.target(name);
  await client.openSheet(by);
  await client.click(client.sheet.locator(".item-row [data-button=attack]").first());
}

const range = (client) => client.dialog.locator("[data-field^='range:']").inputValue();
const refusalOf = async (gm, at) =>
  (
    await gm.act(
      { do: "attack", by: await gm.uuid("Gray"), at: await gm.uuid(at), with: "revolver" },
      { decline: true },
    )
  ).refusal?.reason.key;

test("the dialog takes cover from the walls and draws the lines, and a door changes it", async () => {
  const [gm, player] = await joinTable("warehouse", "gm", "player");
  await shootAt(player, "Gray", "Vega");
  expect(await player.dialog.locator(".from-map").innerText()).toContain("Half cover: behind a low wall");
  expect(await player.page.locator(".map-line").count()).toBe(5);
  await player.loadDice(Array(8).fill(5));
  await player.confirm();
  await eventually(() => player.card("attack").textContent()).toContain("Half cover: behind a low wall");

  // Roca is in the office, and the player learns nothing of where.
  await player.closeWindows();
  await player.target();
  await player.openSheet("Gray");
  await player.click(player.sheet.locator(".item-row [data-button=attack]").first());
  await player.dialog.locator("[data-field^='at:']").selectOption({ label: "Roca" });
  await eventually(() => player.dialog.innerText()).toContain("There is no line of fire to Roca.");
  expect([await range(player), await player.page.locator(".map-line").count()]).toEqual(["", 0]);

  await gm.dragToken("Roca", [4, 4]);
  await gm.dragToken("Gray", [4, 11]);
  await eventually(() => player.dialog.innerText()).toContain("no line of fire");
  await gm.click(gm.page.locator(".map-door").first());
  await eventually(() => player.dialog.innerText()).not.toContain("no line of fire");
});

test("a blast's preview ends at the walls, and shows a player none that their token can't see @exhaustive", async () => {
  const other = structuredClone(warehouse);
  other.scenes[0].walls.push({ c: [700, 500, 700, 700] });
  other.scenes[0].tokens.find(({ name }) => name === "Roca").x = 200;
  const seen = [];
  for (const world of [warehouse, other]) {
    const [gm, player] = await joinTable(world, "gm", "player2");
    for (const client of [gm, player]) {
      await client.openSheet("Marta");
      await client.click(client.sheet.locator("[data-button=blast]").first());
      await client.clickSquare([4, 6]);
      await eventually(() => client.page.locator(".map-polygon").count()).toBe(3);
      seen.push([await client.page.locator(".map-shapes").innerHTML(), await client.dialog.textContent()]);
    }
  }
  expect(seen[1][1]).toBe(seen[3][1]);
  expect(seen[1][0]).toBe(seen[3][0]);
  expect(seen[1][1]).toContain("At a point out of sight");
  expect(seen[0][0]).not.toEqual(seen[2][0]);
});

test("the referee reads the walls of a scene that it isn't looking at, and a one-way wall stops one way @exhaustive", async () => {
  const world = structuredClone(d6);
  world.scenes[0].walls = [
    { c: [0, 500, 600, 500], dir: 2 },
    { c: [800, 500, 1400, 500], dir: 1 },
  ];
  const [gm] = await joinTable(world, { user: "gm", canvas: false });
  expect([await refusalOf(gm, "Vega"), await refusalOf(gm, "Roca")]).toEqual(["map.refused.noLine", undefined]);
});

test("the range is right straight after a drag, and on hexes @exhaustive", async () => {
  const world = structuredClone(d6);
  world.scenes[0].grid.type = 2;
  const [gm] = await joinTable(world, "gm");
  await gm.configureToken("Vega", { x: 550, y: 813 });
  const { position } = await gm.character("Gray");
  expect([position.x, position.y]).toEqual([11, expect.closeTo(18 + 2 / Math.sqrt(3))]);
  const blow = await gm.act({ do: "attack", by: await gm.uuid("Gray"), at: await gm.uuid("Vega") }, { decline: true });
  expect(JSON.stringify(blow.trace)).not.toContain("outOfReach");

  await shootAt(gm, "Gray", "Roca");
  await gm.closeWindows();
  await gm.page.evaluate(async () => {
    const [gray, roca] = ["Gray", "Roca"].map((name) => canvas.scene.tokens.find((token) => token.name === name));
    await roca.update({ x: 1000, y: 900 });
    await game.asalto.begin({ do: "attack", by: gray.actor.uuid, with: "revolver" });
  });
  await eventually(() => range(gm)).toBe("10");
});

test("in v14, those on another level can't be reached, shot or blasted, and its walls stop nobody here @exhaustive", async () => {
  const world = structuredClone(d6);
  for (const token of world.scenes[0].tokens) token.level = token.name === "Sultán" ? "cellar" : "ground";
  world.scenes[0].walls = [{ c: [0, 500, 1400, 500], levels: ["cellar"] }];
  const [gm] = await joinV14(world, "gm");
  expect([await refusalOf(gm, "Sultán"), await refusalOf(gm, "Vega")]).toEqual(["map.refused.noLine", undefined]);
  await gm.loadDice(Array(60).fill(5));
  const blast = await gm.act(
    { do: "blast", by: await gm.uuid("Marta"), with: "grenade", point: [13, 15] },
    { decline: true },
  );
  const caught = blast.trace.map(({ who }) => who);
  expect([caught.includes(await gm.uuid("Gray")), caught.includes(await gm.uuid("Sultán"))]).toEqual([true, false]);
});

test("in v14, bars are drawn after a reload, and a morale bar follows another actor @exhaustive", async () => {
  const [gm] = await joinV14(cdg, "gm");
  await eventually(async () => (await barsOn(gm, "Molina")).length).toBe(2);
  const [, before] = await barsOn(gm, "Molina");
  await gm.page.evaluate(() => game.actors.find(({ name }) => name === "Adler").update({ "system.command": 5 }));
  await eventually(async () => (await barsOn(gm, "Molina"))[1]).toBeLessThan(before);
});

test("in v14, an effect can subtract, and the tracker's menu has nothing that would be refused @exhaustive", async () => {
  const [gm] = await joinV14("d6", "gm");
  await gm.page.evaluate(() => {
    const changes = [{ key: "system.move", type: "subtract", value: "4" }];
    return game.actors
      .find(({ name }) => name === "Gray")
      .createEmbeddedDocuments("ActiveEffect", [{ name: "Limp", system: { changes } }]);
  });
  expect((await gm.character("Gray")).effects).toEqual([{ name: "Limp", to: "move", value: -4 }]);
  await gm.click(gm.rows("Gray").first().locator(".value"), { button: "right" });
  expect(await gm.page.getByRole("menu").locator("button").allInnerTexts()).toEqual([
    expect.stringContaining("Remove"),
  ]);
});
