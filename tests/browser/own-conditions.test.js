import { expect, test } from "vitest";
import { eventually, tables } from "../support/client.js";

const joinTable = tables();

test.each([
  { world: "d6", name: "Gray", amount: "-1D" },
  { world: "cdg", name: "Adler", amount: "+20" },
])("in $world the GM makes a condition on its sheet, gives it, and lifts it", async ({ world, name, amount }) => {
  const [gm, player] = await joinTable(world, "gm", "player");
  await gm.page.evaluate(
    async () => void (await Item.create({ name: "<b>Rot</b>", type: "condition" })).sheet.render(true),
  );
  const sheet = gm.page.locator(".asalto-item");
  const type = async (field, text) => {
    await sheet.locator(`[data-field="${field}"]`).fill(text);
    await sheet.locator(`[data-field="${field}"]`).press("Tab");
    await gm.table.settled();
  };
  await eventually(() => sheet.innerText()).toContain("has no stages");
  await gm.click(sheet.locator("[data-action=addStage]"));
  await type("stages.0.name", "Itch");
  await type("stages.0.amount", "0");
  await eventually(() => sheet.innerText()).toContain("must last at least 1");
  await type("stages.0.amount", "3");
  await gm.click(sheet.locator("[data-action=addStageModifier]"));
  await type("stages.0.modifiers.0.value", amount);
  await gm.closeWindows();

  await gm.openSheet(name);
  await gm.click(gm.sheet.locator("details[data-key=gm] > summary"));
  await gm.click(gm.sheet.locator("[data-button=condition]"));
  await gm.dialog.locator("[data-field^=condition]").selectOption({ label: "<b>Rot</b>" });
  await gm.confirm();
  await player.openSheet(name);
  await eventually(() => player.sheet.innerText()).toContain("<b>Rot</b>: Itch, 3 hours");
  await player.click(player.sheet.locator("[data-action=check]").first());
  await eventually(() => player.dialog.textContent()).toContain("<b>Rot</b>: Itch");

  await gm.page.evaluate(() => game.items.contents[0].delete().then(Boolean));
  await gm.click(gm.sheet.locator("[data-button=condition]").last());
  await gm.dialog.locator("[data-field^=stage]").selectOption({ label: "Lift it" });
  await gm.confirm();
  await eventually(() => player.icons(name)).toEqual([]);
});

test("an NPC is asked about neither points nor a hopeless dodge, unless a standing order says so", async () => {
  const [gm] = await joinTable("d6", "gm");
  const vega = await gm.uuid("Vega");
  await gm.page.evaluate((id) => globalThis.fromUuidSync(id).update({ "system.points": 2 }).then(Boolean), vega);
  const topicsOfShot = async () => {
    await gm.loadDice([5, 5, 5, 5, 5], [4, 4, 4, 4, 4], [2, 2]);
    const id = await gm.play({ do: "attack", by: "Gray", at: "Vega", with: "revolver", range: 5 });
    const topics = await gm.page.evaluate((card) => game.messages.get(card).system.needs.map(({ topic }) => topic), id);
    await gm.click(gm.message(id).locator("[data-action=asaltoUndo], [data-action=asaltoDiscard]"));
    return topics;
  };
  expect(await topicsOfShot()).toEqual([]);
  await gm.askAbout("surviving", "Vega");
  expect(await topicsOfShot()).toEqual(["surviving"]);
  await gm.askAbout("reflex", "Vega");
  expect(await topicsOfShot()).toEqual(["reflex"]);
});
