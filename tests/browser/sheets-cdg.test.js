import { expect, test } from "vitest";
import { eventually } from "../support/client.js";
import { field, refusalOf, skillsOnToggling, useSheets } from "./sheets-support.js";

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
  expect(await refusalOf(kit, field(sheet, "Command"), "700")).toContain("from 0 to 200");
});

test("a new maximum takes full points with it, and others only if they no longer fit", async () => {
  const { uuid, sheet } = await kit.create();
  for (const [label, typed, saved] of [
    ["Maximum blows", "9", { blows: 9, maxBlows: 9 }],
    ["Maximum life", "18", { life: 18, maxLife: 18 }],
    ["Life points", "12", { life: 12, maxLife: 18 }],
    ["Maximum life", "20", { life: 12, maxLife: 20 }],
    ["Maximum life", "11", { life: 11, maxLife: 11 }],
  ]) {
    await kit.type(field(sheet, label), typed);
    expect((await kit.stored(uuid)).system).toMatchObject(saved);
  }
});

test("a weapon's ranges, bullets and skill follow what is typed, and a copy drops its owner's skill", async () => {
  const { uuid, sheet } = await kit.openItem((await kit.create({}, "rifle")).uuid, "rifle", "cdgWeapon");
  await kit.type(field(sheet, "Short"), "400");
  await kit.type(field(sheet, "Bullets"), "10");
  expect((await kit.stored(uuid)).system).toMatchObject({ short: 400, medium: 400, long: 600, capacity: 10 });
  expect(await skillsOnToggling(kit, uuid, sheet)).toEqual(["knife", "pistol"]);
  const sabre = { name: "Sabre", type: "cdgWeapon", system: { melee: true, skill: "fencing000000000" } };
  const copy = async (data) => (await CONFIG.Item.documentClass.create(data)).system.skill;
  expect(await kit.gm.evaluate(copy, sabre)).toBe("knife");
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
  await eventually(() => morale.innerText()).toContain("50");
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
