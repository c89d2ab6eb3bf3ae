import { eventually } from "../support/client.js";
import { describe, expect, test } from "vitest";
import { editNotes, field, shownNotes, useSheets } from "./sheets-support.js";

const kit = useSheets("d6");
const [LIMITED, OBSERVER, OWNER] = [1, 2, 3];

async function asPlayer(level, work, data = {}) {
  const { uuid } = await kit.create({ ...data, ownership: { default: level } }, "pistol");
  const player = await kit.join("player");
  await work(await kit.open(uuid, player), uuid, player);
  await player.close();
}

async function wound(uuid) {
  await kit.gm.evaluate(async (uuid) => void (await fromUuidSync(uuid).toggleStatusEffect("wounded")), uuid);
  await kit.table.settled();
}

describe("a wound that arrives while its player is typing", () => {
  test("keeps the text, caret, focus, tab and scroll, and is not overwritten", () =>
    asPlayer(OWNER, async (sheet, uuid, player) => {
      await sheet.locator("[data-pane=notes]").click();
      const notes = await editNotes(sheet);
      await player.keyboard.type("line");
      for (let line = 0; line < 40; line += 1) await player.keyboard.press("Enter");
      await notes.evaluate((area) => {
        getSelection().collapse(area.firstChild.firstChild, 2);
        area.scrollTop = 120;
      });
      await wound(uuid);
      expect(await sheet.locator(".subtitle").innerText()).toContain("Wounded");
      expect(await notes.evaluate((area) => area.scrollTop)).toBe(120);
      await player.keyboard.type("!");
      await player.keyboard.press("Tab");
      await kit.table.settled();
      const { system } = await kit.stored(uuid);
      expect([system.description, system.marks.length]).toEqual([`<p>li!ne</p>${"<p></p>".repeat(40)}`, 1]);
    }));

  test("keeps a half-typed code, which still saves when the field is left @exhaustive", () =>
    asPlayer(OWNER, async (sheet, uuid) => {
      await field(sheet, "Strength").fill("4d+1");
      await wound(uuid);
      await kit.update(uuid, { "system.points": 2 });
      expect(await field(sheet, "Strength").inputValue()).toBe("4d+1");
      expect(await field(sheet, "Points").inputValue()).toBe("2");
      await field(sheet, "Strength").blur();
      await kit.table.settled();
      expect((await kit.stored(uuid)).system).toMatchObject({ strength: "4D+1", points: 2 });
    }));
});

test("the click that leaves a field still counts, though the sheet redraws under it", async () => {
  const { sheet } = await kit.create();
  await field(sheet, "Points").fill("3");
  await sheet.locator("[data-pane=notes]").hover();
  await kit.gm.mouse.down();
  await kit.table.settled();
  await kit.gm.mouse.up();
  await kit.table.settled();
  expect(await sheet.locator(".notes-text").count()).toBe(1);
});

test("names and notes show as typed", async () => {
  const text = `<b>"Zed's"</b> [/b] {{x}} {name} 🎲`;
  const { uuid, sheet } = await kit.create({}, "pistol");
  await kit.type(field(sheet, "Name"), text);
  for (const key of ["pistol", "firearms"]) {
    const item = await kit.openItem(uuid, key);
    await kit.type(field(item.sheet, "Name"), text);
    await (await editNotes(item.sheet)).pressSequentially(`${text}</prose-mirror>`);
    await item.sheet.locator("[data-action=close]").click();
    expect(await shownNotes(await kit.open(item.uuid))).toBe(`${text}</prose-mirror>`);
  }
  await kit.open(uuid);
  expect(await field(sheet, "Name").inputValue()).toBe(text);
  expect(await sheet.locator(".about strong").textContent()).toBe(text);
  expect(await sheet.locator(".facts").textContent()).toContain(text);
  expect(await sheet.locator("[data-skill=firearms] span").textContent()).toBe(text);
  await sheet.locator("[data-pane=equipment]").click();
  await sheet.locator(".item-row [data-action=deleteItem]").click();
  await kit.gm.getByText(`Delete “${text}”?`).waitFor();
  expect(await kit.gm.locator("b", { hasText: "Zed" }).count()).toBe(0);
  await kit.gm.locator("[data-action=no]").click();
});

test("an observer can look at everything and change nothing", () =>
  asPlayer(OBSERVER, async (sheet) => {
    for (const pane of ["equipment", "notes", "fight"]) {
      await sheet.locator(`[data-pane=${pane}]`).click();
      await sheet.locator(`.pane[data-key=${pane}]`).waitFor();
      expect(await sheet.locator(".page :enabled:not([data-always-enabled], option)").count()).toBe(0);
    }
    expect(await field(sheet, "Bullets").inputValue()).toBe("16");
  }));

test("a limited user gets only the name and the portrait @exhaustive", () =>
  asPlayer(LIMITED, async (sheet) => {
    expect(await field(sheet, "Name").inputValue()).toBe("Ana");
    expect(await sheet.locator(".page :is(img, [data-field])").count()).toBe(2);
    expect((await sheet.locator(".page").textContent()).trim()).toBe("Case file");
  }));

test("the portrait can be changed by keyboard", async () => {
  const { uuid, sheet } = await kit.create();
  const img = "systems/asalto/icons/actors/d6Npc.svg";
  await sheet.getByLabel("Change the image").press("Enter");
  await kit.gm.locator("input[name=src]").fill(img);
  await kit.gm.keyboard.press("Enter");
  await kit.table.settled();
  expect((await kit.stored(uuid)).img).toBe(img);
});

test("what is typed is saved without leaving its box: notes after a pause, and any field on a reload @exhaustive", () =>
  asPlayer(OWNER, async (sheet, uuid, player) => {
    const stored = async (of) => (await kit.stored(of)).system;
    await sheet.locator("[data-pane=notes]").click();
    const notes = await editNotes(sheet);
    await notes.pressSequentially("cin");
    await notes.press("ArrowLeft");
    await eventually(async () => (await stored(uuid)).description).toBe("<p>cin</p>");

    // The sheet is redrawn in the middle of an accent.
    const keyboard = await player.context().newCDPSession(player);
    await keyboard.send("Input.imeSetComposition", { text: "´", selectionStart: 1, selectionEnd: 1 });
    await wound(uuid);
    await keyboard.send("Input.insertText", { text: "ó" });
    await eventually(async () => (await stored(uuid)).description).toBe("<p>ción</p>");
    await kit.table.settled();
    expect(await notes.evaluate((area) => [area.matches(":focus"), getSelection().anchorOffset])).toEqual([true, 3]);

    const pistol = (await kit.openItem(uuid, "pistol")).uuid;
    for (const [of, boxIn, typed, saved] of [
      [pistol, editNotes, "Rusty", { description: "<p>Rusty</p>" }],
      [uuid, (open) => field(open, "Points"), "7", { points: 7 }],
    ]) {
      await (await boxIn(await kit.open(of, player))).fill(typed);
      await player.reload();
      await player.waitForFunction(() => globalThis.game?.ready);
      await eventually(() => stored(of)).toMatchObject(saved);
    }
  }));

test("a double click adds one item, and asks once before deleting or changing the image", async () => {
  const { uuid, sheet } = await kit.create();
  const dialogs = kit.gm.locator("dialog");
  /** Both clicks reach the button, wherever the first one moves it. */
  async function clickTwice(button, details) {
    for (const detail of details) {
      await button.dispatchEvent("click", { detail });
      await kit.table.settled();
    }
  }
  await sheet.locator("[data-pane=equipment]").click();
  await clickTwice(sheet.locator("[data-action=addItem][data-type=d6Weapon]"), [1, 2]);
  await sheet.locator("[data-action=addItem][data-type=d6Armour]").evaluate((add) => (add.click(), add.click()));
  await kit.table.settled();
  const carried = (await kit.stored(uuid)).items.filter(({ type }) => type !== "d6Skill");
  expect(carried.map(({ type }) => type)).toEqual(["d6Weapon", "d6Armour"]);
  for (const [action, details] of [
    ["deleteItem", [1, 2]],
    ["deleteItem", [0, 0]],
    ["changeImage", [1, 2]],
    ["editImage", [1, 2]],
  ]) {
    await clickTwice(sheet.locator(`[data-action=${action}]`).last(), details);
    expect(await dialogs.count()).toBe(1);
    await dialogs.locator("[data-action=close]").click();
    await kit.table.settled();
  }
});
