import axe from "axe-core";
import { expect, test } from "vitest";
import { tiny, tinyTable } from "./tiny-table.js";

const token = (page, name) => page.locator(".map-token", { hasText: name });
const targets = (page) => page.evaluate(() => [...game.user.targets].map(({ name }) => name));

test("a part needs one root, no nested form and only known helpers", async () => {
  const gm = await (await tinyTable()).join();
  const draw = (name) =>
    gm.evaluate(async (template) => {
      const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
      class App extends HandlebarsApplicationMixin(ApplicationV2) {
        static PARTS = { main: { template } };
      }
      await new App({ tag: "form" }).render({ force: true });
    }, `systems/tiny/${name}.hbs`);
  await expect(draw("two-roots")).rejects.toThrow("exactly one root");
  await expect(draw("nested-form")).rejects.toThrow("nests a form");
  await expect(draw("unknown-helper")).rejects.toThrow("Missing helper");
});

test("the map targets, measures, moves, hides and opens sheets", async () => {
  const table = await tinyTable();
  const [gm, player] = [await table.join(), await table.join({ user: "player" })];
  await token(player, "North").click();
  await token(player, "South").click({ modifiers: ["Shift"] });
  await token(player, "Ana").dblclick();
  expect(await targets(player)).toEqual(["North", "South"]);
  await player.getByLabel("Health").fill("4");
  await player.getByLabel("Name").focus();
  expect(await token(player, "North").innerText()).toContain("10 m");

  const { x, y, width } = await token(gm, "North").boundingBox();
  await token(gm, "North").hover();
  await gm.mouse.down();
  await gm.mouse.move(x + 2.5 * width, y + width / 2, { steps: 3 });
  await gm.mouse.up();
  for (const name of ["Prone", "Hidden"]) {
    await token(gm, "South").click({ button: "right" });
    await gm.getByRole("menuitemcheckbox", { name }).click();
  }
  await table.settled();
  expect(await token(player, "North").innerText()).toContain("14 m");
  expect(await token(player, "South").count()).toBe(0);
  expect(await token(gm, "South").getByAltText("Prone").count()).toBe(1);
  expect([await targets(gm), await targets(player)]).toEqual([[], ["North"]]);
  expect(await gm.evaluate(() => game.actors.contents[0].system.health)).toBe(4);
  expect(await player.evaluate(() => document.activeElement.name)).toBe("name");
  expect(await player.evaluate(() => getComputedStyle(document.querySelector(".tiny .window-content")).padding)).toBe(
    "7px",
  );
  expect(table.errors).toEqual([]);
});

test("a GM with no map creates an actor, adds it to the combat, changes a setting and resets the world", async () => {
  const table = await tinyTable();
  const gm = await table.join({ canvas: false, popout: false });
  const press = (name) => gm.getByRole("button", { name, exact: true }).click();
  await press("Characters");
  await press("Create character");
  await gm.getByLabel("Name").fill("<b>Eva</b>");
  await gm.keyboard.press("Enter");
  await press("Add <b>Eva</b> to the combat");
  await press("Settings");
  await gm.getByLabel("Gritty").check();
  await press("Save changes");
  await table.settled();
  expect(await gm.locator("#combat li").allTextContents()).toEqual(["Ana", "North", "<b>Eva</b>"]);
  expect(await gm.evaluate(`[canvas.ready, game.actors.contents[2].system.bullets, seen.at(-1)]`)).toEqual([
    false,
    6,
    "gritty",
  ]);
  await press("Reset the world");
  await Promise.all([gm.waitForEvent("load"), press("Yes")]);
  await table.settled();
  expect(await gm.evaluate(() => game.actors.size)).toBe(2);
  expect(table.errors).toEqual([]);
});

test("the log draws its latest batch twice before ready, and more on scroll", async () => {
  const messages = Array.from({ length: 60 }, (_, index) => ({ content: `Line ${index}`, timestamp: index }));
  const table = await tinyTable({ worlds: { tiny: { ...tiny, messages } } });
  const gm = await table.join();
  const lines = gm.locator(".message-content");
  expect((await gm.evaluate("seen")).slice(2)).toEqual(["setup", ...Array(50).fill("renderChatMessageHTML"), "ready"]);
  await gm.evaluate(() => game.messages.contents[59].update({ content: "Changed" }));
  await table.settled();
  expect([await lines.count(), await lines.last().innerText()]).toEqual([25, "Changed"]);
  await gm.getByRole("log").evaluate((log) => (log.scrollTop = 0));
  await expect.poll(() => lines.count(), { timeout: 30_000 }).toBe(50);
  expect(await lines.first().innerText()).toBe("Line 10");
});

test.each([
  ["light", "es"],
  ["dark", "en"],
])("the table and the lobby meet WCAG AA in %s, %s @exhaustive", async (theme, lang) => {
  const table = await tinyTable();
  const gm = await table.join({ theme, lang });
  const violations = async () => {
    await gm.evaluate(axe.source);
    const found = await gm.evaluate(`axe.run({ runOnly: ["wcag2a", "wcag2aa"] })`);
    return found.violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
  };
  await gm.evaluate(async () => void (await ChatMessage.create({ content: "Hello", whisper: [game.user.id] })));
  await token(gm, "Ana").dblclick();
  await gm.locator("[data-tab=actors]").click();
  await gm.locator("#actors [aria-haspopup]").first().click();
  await table.settled();
  expect(await violations()).toEqual([]);
  await gm.getByRole("link", { name: "Asalto" }).click();
  await gm.locator(".lobby").waitFor();
  expect(await violations()).toEqual([]);
  expect(table.errors).toEqual([]);
});
