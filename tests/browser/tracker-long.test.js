import { expect, test } from "vitest";
import { crowdOf } from "../../scripts/bench/worlds.js";
import { eventually, tables } from "../support/client.js";

const joinTable = tables();

test("a long tracker lists everybody, and keeps what is open", async () => {
  const [gm] = await joinTable(crowdOf("cdg", 60), { canvas: false });
  const rows = gm.tracker.locator(".slot");
  const [first, last] = [rows.first(), rows.last()];
  await gm.click("[data-action=asaltoStartCombat]");
  await eventually(async () => (await gm.order()).length).toBe(60);
  const look = (row) => [row.offsetWidth, row.offsetHeight, getComputedStyle(row).fontFamily];
  expect(await last.evaluate(look)).toEqual(await rows.nth(1).evaluate(look));

  await first.locator(".manage summary").click();
  await gm.page.evaluate(() => game.combat.nextTurn());
  await eventually(() => first.getAttribute("class")).toContain("spent");
  expect(await first.locator(".manage[open]").count()).toBe(1);

  await last.scrollIntoViewIfNeeded();
  await eventually(() => last.locator(".gauge").count()).toBeGreaterThan(0);
  await last.locator(".manage summary").click();
  await gm.click(last.locator("[data-action=asaltoRemoveCombatant]"));
  await eventually(() => rows.count()).toBe(59);
});
