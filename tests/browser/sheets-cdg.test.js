import { expect, test } from "vitest";
import { field, refusalOf, useSheets } from "./sheets-support.js";

const kit = useSheets("cdg");

test("scores, dice, metres and magazines are stored tidy", async () => {
  const { uuid, sheet } = await kit.create({}, "rifle");
  await kit.type(field(sheet, "Command"), "70 %");
  expect((await kit.stored(uuid)).system.command).toBe(70);
  const rifle = await kit.openItem(uuid, "rifle", "cdgWeapon");
  await kit.type(field(rifle.sheet, "At short range"), "3d6 + 1");
  await kit.type(field(rifle.sheet, "Short"), "12,5 m");
  await kit.type(field(rifle.sheet, "Magazines"), "0");
  expect((await kit.stored(rifle.uuid)).system).toMatchObject({ shortDamage: "3D6+1", short: 12.5, magazines: 0 });
  await kit.type(field(rifle.sheet, "Magazines"), "");
  expect((await kit.stored(rifle.uuid)).system.magazines).toBeNull();
  expect(await refusalOf(kit, field(rifle.sheet, "At long range"), "2D")).toContain("“2D” is not a valid roll");
});

test("points stay within their maximum, and scores within reason", async () => {
  const { sheet } = await kit.create();
  expect(await refusalOf(kit, field(sheet, "Life points"), "16")).toContain("(16) cannot be above the maximum (15)");
  expect(await refusalOf(kit, field(sheet, "Maximum blows"), "9")).toContain("(10) cannot be above the maximum (9)");
  expect(await refusalOf(kit, field(sheet, "Command"), "700")).toContain("from 0 to 200");
});

test("a ring of command is refused, however long", async () => {
  const captain = await kit.create({ name: "Captain" });
  const sergeant = await kit.create({ name: "Sergeant", system: { superior: captain.uuid } });
  await kit.create({ name: "Private", system: { superior: sergeant.uuid } });
  const sheet = await kit.open(captain.uuid);
  await sheet.locator("[data-pane=notes]").click();
  expect(await refusalOf(kit, field(sheet, "Superior in command"), "Private")).toContain("Private is already under");
});

test("an open sheet follows its superior's morale", async () => {
  const officer = await kit.create({ system: { command: 80 } });
  const { sheet } = await kit.create({ system: { command: 40, superior: officer.uuid } });
  const morale = sheet.locator("[data-gauge=morale]");
  expect(await morale.innerText()).toContain("60");
  await kit.update(officer.uuid, { "system.command": 60 });
  expect(await morale.innerText()).toContain("50");
});

test("a player isn't offered a superior that they know nothing of", async () => {
  await kit.create({ name: "Spy", type: "cdgNpc" });
  await kit.create({ name: "Friend" });
  const { uuid } = await kit.create({ ownership: { default: 3 } });
  const sheet = await kit.open(uuid, await kit.join("player"));
  await sheet.locator("[data-pane=notes]").click();
  const choices = await field(sheet, "Superior in command").textContent();
  expect(choices).toContain("Friend");
  expect(choices).not.toContain("Spy");
});
