import { eventually } from "../support/client.js";
import { describe, expect, test } from "vitest";
import { field, refusalOf, skillsOnToggling, useSheets } from "./sheets-support.js";

const kit = useSheets("d6");
const skillOf = async (uuid, key) => (await kit.stored(uuid)).items.find((item) => item.system.key === key).system;

describe("typing", () => {
  test("a code is stored tidy, however it is typed", async () => {
    const { uuid, sheet } = await kit.create();
    for (const [typed, tidy] of [
      ["3d+2", "3D+2"],
      ["3D + 1", "3D+1"],
      ["3d+1", "3D+1"],
      [" 2d+3 ", "3D"],
    ]) {
      await kit.type(field(sheet, "Agility"), typed);
      expect(await field(sheet, "Agility").inputValue()).toBe(tidy);
      expect((await kit.stored(uuid)).system.agility).toBe(tidy);
    }
  });

  test("a skill is typed whole, stored as its advance, and follows its attribute", async () => {
    const { uuid, sheet } = await kit.create();
    await kit.type(field(sheet, "Dodge"), "4d+2");
    expect((await skillOf(uuid, "dodge")).advance).toBe("1D+2");
    const own = await kit.openItem(uuid, "dodge");
    await kit.update(uuid, { "system.agility": "3D+1" });
    expect(await field(sheet, "Dodge").inputValue()).toBe("5D");
    await eventually(() => field(own.sheet, "Code").inputValue()).toBe("5D");
  });

  test("a blank damage bonus shows the one that Strength gives", async () => {
    const { uuid, sheet } = await kit.create({ system: { strength: "5D", damageBonus: "1D" } });
    await kit.type(field(sheet, "Dmg. bonus"), "");
    expect((await kit.stored(uuid)).system.damageBonus).toBe("");
    expect(await field(sheet, "Dmg. bonus").getAttribute("placeholder")).toBe("3D");
  });

  test("an edit is one write, of its own field", async () => {
    const { sheet } = await kit.create();
    await kit.gm.evaluate(() => Hooks.once("updateActor", (_, changed) => (globalThis.changed = changed.system)));
    const writes = kit.table.writes;
    await field(sheet, "Points").fill("4");
    await field(sheet, "Points").press("Enter");
    await kit.table.settled();
    expect(kit.table.writes - writes).toBe(1);
    expect(await kit.gm.evaluate(() => globalThis.changed)).toEqual({ points: 4 });
  });

  test("closing the sheet saves what was being typed", async () => {
    const { uuid, sheet } = await kit.create();
    await field(sheet, "Points").fill("9");
    await kit.gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).sheet.close()), uuid);
    await kit.table.settled();
    expect((await kit.stored(uuid)).system.points).toBe(9);
  });
});

test("an attribute, a skill and an offer are each a click", async () => {
  const { uuid, sheet } = await kit.create();
  for (const [button, intent] of [
    ["[data-skill=strength]", { do: "check", skill: "strength" }],
    [".roll-button[data-skill=dodge]", { do: "check", skill: "dodge" }],
    ["[data-button=defend]", { do: "defend" }],
  ]) {
    if (intent.do === "defend") await sheet.locator("[data-pane=fight]").click();
    await sheet.locator(button).click({ modifiers: ["Shift"] });
    const last = () => kit.gm.evaluate(() => game.messages.contents.at(-1)?.system.intent);
    await eventually(last).toMatchObject({ ...intent, by: uuid });
  }
});

describe("refusals", () => {
  test("on the character", async () => {
    const { sheet } = await kit.create({}, "pistol");
    for (const [label, typed, reason] of [
      ["Strength", "lots", "“lots” is not a valid code"],
      ["Strength", "+2", "at least 1D"],
      ["Dodge", "2d", "2D is below its attribute: Agility 3D"],
      ["Points", "-1", "not a whole number"],
      ["Passive Def.", "7.5", "not a whole number"],
      ["Bullets", "17", "17 bullets don't fit in a weapon that holds 16"],
      ["Name", "  ", "cannot be blank"],
    ]) {
      expect(await refusalOf(kit, field(sheet, label), typed)).toContain(reason);
    }
    await kit.type(field(sheet, "Name"), "Eva");
    expect(await sheet.getByRole("alert").count()).toBe(0);
  });

  test("on a weapon", async () => {
    const { sheet } = await kit.openItem((await kit.create({}, "pistol")).uuid, "pistol");
    expect(await refusalOf(kit, field(sheet, "Long"), "1.200")).toContain("not a distance");
  });
});

test("a weapon's ranges, bullets and skill follow what is typed, in the same write", async () => {
  const { uuid, sheet } = await kit.openItem((await kit.create({}, "pistol")).uuid, "pistol");
  const stored = async () => (await kit.stored(uuid)).system;
  await field(sheet, "Short").selectText();
  for (const [typed, [short, medium, long]] of [
    ["45", [45, 45, 45]],
    ["85", [45, 85, 85]],
    ["170", [45, 85, 170]],
  ]) {
    const writes = kit.table.writes;
    await kit.gm.keyboard.type(typed);
    await kit.gm.keyboard.press("Tab");
    await kit.table.settled();
    expect(await stored()).toMatchObject({ short, medium, long });
    expect(kit.table.writes - writes).toBe(1);
  }
  for (const [label, typed, saved] of [
    ["Long", "50", { short: 45, medium: 50, long: 50 }],
    ["Medium", "30", { short: 30, medium: 30, long: 50 }],
    ["Bullets", "30", { ammo: 30, capacity: 30 }],
    ["Capacity", "40", { ammo: 30, capacity: 40 }],
    ["Capacity", "8", { ammo: 8, capacity: 8 }],
  ]) {
    await kit.type(field(sheet, label), typed);
    expect(await stored()).toMatchObject(saved);
  }
  expect(await skillsOnToggling(kit, uuid, sheet)).toEqual(["melee", "firearms"]);
  await kit.update(uuid, { "system.skill": "myOwnSkill000000" });
  expect(await skillsOnToggling(kit, uuid, sheet)).toEqual(["myOwnSkill000000", "myOwnSkill000000"]);
});

describe("items", () => {
  const drop = async (sheet, uuid) => {
    await sheet.evaluate((element, uuid) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
      element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    }, uuid);
    await kit.table.settled();
  };
  const countOf = async (uuid, type) => (await kit.stored(uuid)).items.filter((item) => item.type === type).length;

  test("one of the user's own opens as it is added, and is deleted only when they confirm", async () => {
    const { uuid, sheet } = await kit.create();
    await sheet.locator("[data-pane=equipment]").click();
    await kit.pick(sheet, "gear", "");
    const gear = kit.gm.locator(".asalto-sheet:has(.item-section)");
    await kit.type(field(gear, "Name"), "Rope");
    await gear.locator("[data-action=close]").click();
    for (const [answer, left] of [
      ["no", 1],
      ["yes", 0],
    ]) {
      await sheet.getByLabel("Delete: Rope").click();
      await kit.gm.locator(`[data-action=${answer}]`).click();
      await kit.table.settled();
      expect(await countOf(uuid, "gear")).toBe(left);
    }
  });

  test("a dropped weapon is copied, and a standard skill that is known already is not", async () => {
    const giver = await kit.create({}, "knife");
    const [knife, dodge] = [await kit.openItem(giver.uuid, "knife"), await kit.openItem(giver.uuid, "dodge")];
    const { uuid, sheet } = await kit.create();
    await drop(sheet, knife.uuid);
    await drop(sheet, dodge.uuid);
    expect([await countOf(uuid, "d6Weapon"), await countOf(uuid, "d6Skill")]).toEqual([1, 12]);
    expect(await kit.gm.getByText("already has the skill “Dodge”").count()).toBe(1);
  });

  test("a copied weapon points at nothing of its old owner's", async () => {
    const [OLD, NEW, BOW] = ["oldSkill00000000", "newSkill00000000", "bow0000000000000"];
    const skill = (_id, name) => ({ _id, name, type: "d6Skill" });
    const bow = { _id: BOW, name: "Bow", type: "d6Weapon", system: { skill: OLD, applied: ["card:1"] } };
    const giver = await kit.create({ items: [skill(OLD, "Archery"), bow] });
    const source = `${giver.uuid}.Item.${BOW}`;
    const create = (parent, changes = {}, options = {}) =>
      kit.gm.evaluate(
        async ([source, parent, changes, options]) => {
          const data = fromUuidSync(source).toObject();
          Object.assign(data.system, changes);
          return (
            await CONFIG.Item.documentClass.create(data, { ...options, parent: parent && fromUuidSync(parent) })
          ).toObject().system;
        },
        [source, parent, changes, options],
      );

    for (const [items, expected] of [
      [[skill(NEW, "archery")], NEW],
      [[], "firearms"],
      // Pasted characters give the same ids to different skills.
      [[skill(OLD, "Cooking")], "firearms"],
    ]) {
      const { uuid, sheet } = await kit.create({ items });
      await drop(sheet, source);
      expect((await kit.stored(uuid)).items.at(-1).system).toMatchObject({ skill: expected, applied: [] });
      expect(await create(uuid)).toMatchObject({ skill: expected, applied: [] });
    }
    expect(await create(giver.uuid)).toMatchObject({ skill: OLD, applied: [] });
    expect(await create(null, { melee: true })).toMatchObject({ skill: "melee", applied: [] });
    expect(await create(null, { skill: "brawling" })).toMatchObject({ skill: "brawling" });
    expect(await create((await kit.create()).uuid, {}, { keepId: true })).toMatchObject(bow.system);
  });

  test("a standard one is in each viewer's language until it is renamed @exhaustive", async () => {
    const { uuid } = await kit.create({ ownership: { default: 3 } });
    const spanish = await kit.open(uuid, await kit.join("player", "es"));
    const dodge = spanish.locator(".roll-button[data-skill=dodge]");
    expect(await dodge.innerText()).toBe("Esquivar");
    await kit.type(field((await kit.openItem(uuid, "dodge")).sheet, "Name"), "Duck");
    expect(await dodge.innerText()).toBe("Duck");
    await spanish.page().close();
  });
});
