import { test } from "vitest";
import { eventually, tables } from "../support/client.js";
import { startFight } from "../support/hangar.js";

const joinTable = tables();

/** Detaches the application that `find` gives, and gives its window. */
async function detach({ page, table }, find) {
  const [opened] = await Promise.all([
    page.waitForEvent("popup"),
    page.evaluate(`(async () => void (await (await (${find})()).detachWindow()))()`),
  ]);
  opened.on("pageerror", (error) => table.errors.push(error.message));
  opened.setDefaultTimeout(15_000);
  return opened;
}

const byClass = (name) =>
  `() => [...foundry.applications.instances.values()].find(({ element }) => element.matches(".${name}"))`;

test("in a detached chat, cards follow the world, and their controls and links work", async () => {
  const [gm, player] = await joinTable("d6", "gm", "player2");
  await startFight(gm);
  const [chat, players] = [
    await detach(gm, () => ui.chat.renderPopout()),
    await detach(player, () => ui.chat.renderPopout()),
  ];
  await gm.loadDice([5, 5, 5], [5, 5, 4], [4, 4]);
  await gm.play({ do: "attack", by: "Vega", at: "Gray", with: "pistol", force: true });
  await players.locator(".question .waiting").waitFor();
  await gm.page.evaluate(async () => {
    const { id } = game.users.find(({ character }) => character?.name === "Marta");
    await game.actors.find(({ name }) => name === "Gray").update({ ownership: { [id]: 3 } });
  });
  await eventually(() => players.locator(".question.mine").count()).toBe(1);

  await chat.locator("[data-roll=attack] > summary").click();
  await chat.locator(".override[data-key=attack] input").fill("2");
  await chat.keyboard.press("Enter");
  await eventually(() => gm.card("attack").locator("[data-roll=attack] .total").first().innerText()).toBe("2");

  await gm.page.evaluate(async () => void (await ChatMessage.create({ content: "@Check[perception|10]{Listen}" })));
  await players.getByRole("button", { name: "Listen" }).click();
  await player.dialog.waitFor();
});

test("a detached tracker adds a combatant and opens a sheet", async () => {
  const [gm] = await joinTable("d6", "gm");
  await gm.page.evaluate(async () => void (await game.combat.turns.find(({ name }) => name === "Roca").delete()));
  const tracker = await detach(gm, () => ui.combat.popout);
  await tracker.locator("[name=addCombatant]").selectOption({ label: "Roca" });
  await tracker.locator(".slot .name", { hasText: "Roca" }).click();
  await gm.sheet.waitFor();
});

test("a detached sheet saves its fields and shoots with Shift, and a detached dialog reads its boxes @exhaustive", async () => {
  const [gm] = await joinTable("d6", "gm");
  await startFight(gm);
  await gm.target("Vega");
  await gm.openSheet("Gray");
  const sheet = await detach(gm, byClass("asalto-sheet"));
  await sheet.locator('[data-field$="strength"]').fill("5D");
  await sheet.keyboard.press("Tab");
  await eventually(async () => (await gm.character("Gray")).strength).toBe("5D");

  const shoot = sheet.locator("[data-button=attack]").first();
  await shoot.click();
  await gm.dialog.waitFor();
  const dialog = await detach(gm, byClass("asalto-dialog"));
  const box = dialog.locator("input[type=checkbox]:visible").first();
  const before = await dialog.locator(".plan").innerText();
  await box.check();
  await eventually(() => dialog.locator(".plan").innerText()).not.toBe(before);
  await dialog.getByRole("button", { name: "Close window" }).click();
  await shoot.click({ modifiers: ["Shift"] });
  await gm.card("attack").waitFor();
});
