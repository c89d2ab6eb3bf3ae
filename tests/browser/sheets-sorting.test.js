import { expect, test } from "vitest";
import { field, useSheets } from "./sheets-support.js";

const kit = useSheets("d6");
const GEAR = ["Rope", "Lamp", "Map", "Axe"];

const row = (sheet, name) => sheet.locator(":is(.item-row, .of-skill)", { hasText: name });
const listed = (sheet, type) => sheet.locator(`[data-key=${type}] .about strong`).allInnerTexts();
const skills = (sheet) => sheet.locator("[data-key=agility] .of-skill[data-item-id] .roll-button").allInnerTexts();

async function drag(sheet, name, onto, handle = "[data-drag]") {
  await row(sheet, name).hover();
  const target = typeof onto === "string" ? row(sheet, onto) : onto;
  await row(sheet, name).locator(handle).first().dragTo(target);
  await kit.table.settled();
}

async function optionsIn(intent, name) {
  await kit.gm.evaluate((what) => game.asalto.begin(what), intent);
  const select = kit.gm.locator(`.asalto-dialog select[data-field^=${name}]`);
  await select.waitFor();
  const options = await select.locator("option").allInnerTexts();
  await kit.gm.locator(".asalto-dialog [data-action=close]").click();
  return options;
}

async function withGear() {
  const { uuid, sheet } = await kit.create({ items: GEAR.map((name) => ({ name, type: "gear" })) }, "pistol");
  await sheet.locator("[data-pane=equipment]").click();
  await kit.table.settled();
  return { uuid, sheet };
}

test("a dragged item takes the place of the one it is dropped on, in one write, and a new one goes last", async () => {
  const { uuid, sheet } = await withGear();
  const writes = kit.table.writes;
  await drag(sheet, "Axe", "Lamp");
  expect(await listed(sheet, "gear")).toEqual(["Rope", "Axe", "Lamp", "Map"]);
  expect(kit.table.writes - writes).toBe(1);
  await drag(sheet, "Rope", row(sheet, "Map").locator(".thumb"), ".thumb");
  expect(await listed(sheet, "gear")).toEqual(["Axe", "Lamp", "Map", "Rope"]);

  await kit.gm.evaluate(async (uuid) => {
    await fromUuidSync(uuid).createEmbeddedDocuments("Item", [{ name: "Bell", type: "gear", sort: 5 }]);
  }, uuid);
  await kit.table.settled();
  expect(await listed(sheet, "gear")).toEqual(["Axe", "Lamp", "Map", "Rope", "Bell"]);
});

test("a line shows where a dragged item would land", async () => {
  const { sheet } = await withGear();
  await row(sheet, "Map").locator(".grip").hover();
  await kit.gm.mouse.down();
  for (const [name, side] of Object.entries({ Lamp: "before", Axe: "after", Map: null })) {
    // The first move only enters the row.
    for (const x of [10, 12])
      await row(sheet, name)
        .locator(".thumb")
        .hover({ position: { x, y: 10 } });
    expect(await row(sheet, name).getAttribute("data-drop")).toBe(side);
  }
  await kit.gm.mouse.up();
});

test("an item dropped on itself, on another list or on the bare sheet changes nothing", async () => {
  const { sheet } = await withGear();
  const writes = kit.table.writes;
  for (const onto of [row(sheet, "Map").locator(".count"), "Pistol", sheet.locator(".type-label")]) {
    await drag(sheet, "Map", onto);
  }
  expect(kit.table.writes).toBe(writes);
  expect(await sheet.locator("[data-drop]").count()).toBe(0);
});

test("the order of weapons holds in both tabs, and in a dialog that lists them", async () => {
  const { uuid, sheet } = await kit.create({}, "pistol", "smg");
  const names = await sheet.locator(".about strong").allInnerTexts();
  await drag(sheet, names[1], names[0]);
  expect(await sheet.locator(".about strong").allInnerTexts()).toEqual(names.toReversed());
  await sheet.locator("[data-pane=equipment]").click();
  await kit.table.settled();
  expect(await listed(sheet, "d6Weapon")).toEqual(names.toReversed());
  const { uuid: by } = await kit.create({ name: "Bruno" });
  const options = await optionsIn({ do: "disarm", by, at: uuid }, "object");
  expect(options.filter((option) => names.includes(option))).toEqual(names.toReversed());
});

test("skills go by name until one is dragged, stay under their attribute, and keep that order on a weapon's sheet", async () => {
  const { uuid, sheet } = await kit.create({}, "pistol");
  const before = await skills(sheet);
  expect(before).toEqual(before.toSorted());
  const writes = kit.table.writes;
  await drag(sheet, "Dodge", "Stamina");
  expect(kit.table.writes).toBe(writes);
  await drag(sheet, before.at(-1), before[1]);
  const after = [before[0], before.at(-1), ...before.slice(1, -1)];
  expect(await skills(sheet)).toEqual(after);

  const among = (options) => options.flatMap((option) => after.filter((name) => option.startsWith(name)));
  const pistol = await kit.openItem(uuid, "pistol");
  expect(among(await field(pistol.sheet, "Skill").locator("option").allInnerTexts())).toEqual(after);
  expect(among(await optionsIn({ do: "assist", by: uuid }, "skill"))).toEqual(before);
});

test("an unlinked token sorts its own items, and its template's skills can be dragged too @exhaustive", async () => {
  const { uuid, sheet: template } = await kit.create({ type: "d6Npc" }, "pistol", "smg");
  const token = await kit.gm.evaluate(async (uuid) => {
    const [token] = await canvas.scene.createEmbeddedDocuments("Token", [{ actorId: fromUuidSync(uuid).id }]);
    return token.actor.uuid;
  }, uuid);
  // The notice moves the tabs down.
  await template.locator(".template-notice").waitFor();
  await template.locator("[data-pane=skills]").click();
  await template.locator(".skill-group").first().waitFor();
  await template.locator("[data-action=toggleUntrained][data-group=agility]").click();
  await row(template, "Dodge").waitFor();
  const [first, second] = await skills(template);
  await drag(template, second, first);
  expect((await skills(template)).slice(0, 2)).toEqual([second, first]);

  const sheet = await kit.open(token);
  const names = await sheet.locator(".about strong").allInnerTexts();
  await drag(sheet, names[0], names[1]);
  expect(await sheet.locator(".about strong").allInnerTexts()).toEqual(names.toReversed());
  const [base, own] = [await kit.stored(uuid), await kit.stored(token)];
  expect(own.items.length).toBe(base.items.length);
  expect(base.items.filter(({ type }) => type === "d6Weapon").map(({ sort }) => sort)).toEqual([0, 0]);
});
