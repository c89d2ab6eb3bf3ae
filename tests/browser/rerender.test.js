import { expect, test } from "vitest";
import { crowdOf } from "../../scripts/bench/worlds.js";
import { eventually, tables } from "../support/client.js";
import { startFight } from "../support/hangar.js";

const joinTable = tables();

test("a row keeps its focus, its open menu and the list's scroll while rows above it come and go", async () => {
  const [gm] = await joinTable(crowdOf("cdg", 40), { canvas: false });
  await gm.click("[data-action=asaltoStartCombat]");
  const list = gm.tracker.locator(".rows");
  const row = gm.rows("Soldier 10");
  await row.locator(".manage summary").click();
  await row.locator("[data-action=asaltoToggleHidden]").focus();
  expect(await list.evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(0);

  await gm.page.evaluate(() => game.combat.combatants.find(({ name }) => name === "Soldier 20").delete());
  await eventually(() => gm.rows("Soldier 20").count()).toBe(0);
  await gm.tracker.locator("[name=addCombatant]").evaluate((select) => {
    select.selectedIndex = 1;
    select.dispatchEvent(new Event("change", { bubbles: true }));
  });
  await eventually(() => gm.rows("Soldier 20").count()).toBe(1);

  expect(await row.locator(".manage[open] [data-action=asaltoToggleHidden]:focus").count()).toBe(1);
  expect(await list.locator(".manage[open]").count()).toBe(1);
  expect(await list.evaluate(({ scrollTop }) => scrollTop)).toBeGreaterThan(0);
  const ids = await gm.page.locator("[id]").evaluateAll((all) => all.map(({ id }) => id));
  expect(new Set(ids).size).toBe(ids.length);
});

test("a sheet keeps the item that is chosen in a picker when it renders again", async () => {
  const [gm] = await joinTable("d6", "gm");
  const sheet = await gm.openSheet("Gray");
  await gm.click(sheet.locator("[data-pane=equipment]"));
  const picker = sheet.locator("[data-key=d6Weapon] .picker select");
  const [chosen] = await picker.selectOption({ index: 3 });
  const rows = sheet.locator("[data-key=d6Weapon] .item-row");
  const before = await rows.count();
  await gm.page.evaluate(
    (uuid) =>
      fromUuidSync(uuid)
        .items.find(({ type }) => type === "d6Weapon")
        .delete(),
    await gm.uuid("Gray"),
  );
  await eventually(() => rows.count()).toBe(before - 1);
  expect(await picker.inputValue()).toBe(chosen);
});

test("a card keeps its open breakdown and what is typed in it while its buttons change", async () => {
  const [gm] = await joinTable("d6", "gm");
  await startFight(gm);
  const card = gm.card("round");
  const buttons = card.locator("[data-action=asaltoBeginAction]");
  const before = await buttons.count();
  await gm.click(card.locator(".row > summary").first());
  const input = card.locator(".row[open] .override input").first();
  await input.fill("21");

  await gm.play({ do: "pass", by: "Gray" });
  await eventually(() => buttons.count()).toBeLessThan(before);
  expect(await card.locator(".row[open]").count()).toBe(1);
  expect(await input.inputValue()).toBe("21");
  expect(await card.locator("input:focus").count()).toBe(1);
});
