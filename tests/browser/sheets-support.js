import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { openTable } from "../support/table.js";

/** A table for one test file, with the steps that every sheet test takes. Any error in a page fails the test. */
export function useSheets(ruleset) {
  const world = `empty-${ruleset}`;
  const kit = {
    join: (user, lang = "en") => kit.table.join({ world, user, lang }),

    /** Makes an actor with some standard equipment, as the GM would, and gives its uuid. */
    async create(data = {}, ...weapons) {
      const actor = { name: "Ana", type: `${ruleset}Character`, ...data };
      const uuid = await kit.gm.evaluate(async (actor) => (await CONFIG.Actor.documentClass.create(actor)).uuid, actor);
      const sheet = await kit.open(uuid);
      for (const key of weapons) {
        await sheet.locator("[data-pane=equipment]").click();
        await kit.pick(sheet, `${ruleset}Weapon`, key);
        await sheet.locator("[data-pane=fight]").click();
      }
      await kit.table.settled();
      return { uuid, sheet };
    },

    async open(uuid, page = kit.gm) {
      await kit.table.settled();
      const id = await page.evaluate(async (uuid) => (await fromUuidSync(uuid).sheet.render({ force: true })).id, uuid);
      return page.locator(`[id="${id}"]`);
    },

    async openItem(actor, key, type = "") {
      const find = ([actor, key, type]) =>
        fromUuidSync(actor).items.find((item) => item.system.key === key && item.type.includes(type)).uuid;
      const uuid = await kit.gm.evaluate(find, [actor, key, type]);
      return { uuid, sheet: await kit.open(uuid) };
    },

    async pick(sheet, type, key) {
      await kit.table.settled();
      const picker = sheet.locator(`.picker:has([data-type=${type}])`);
      if (key !== undefined) await picker.locator("select").selectOption(key);
      await picker.locator("button").click();
      await kit.table.settled();
    },

    async type(field, text) {
      await field.fill(text);
      await field.press("Tab");
      await kit.table.settled();
    },

    async update(uuid, changes) {
      await kit.gm.evaluate(
        async ([uuid, changes]) => void (await fromUuidSync(uuid).update(changes)),
        [uuid, changes],
      );
      await kit.table.settled();
    },

    stored: (uuid, page = kit.gm) => page.evaluate((uuid) => fromUuidSync(uuid).toObject(), uuid),
  };

  beforeAll(async () => {
    kit.table = await openTable();
    kit.gm = await kit.join("gm");
  });
  afterEach(async () => {
    await kit.gm.evaluate(async () => {
      for (const open of [...foundry.applications.instances.values()]) if (open.options.document) await open.close();
    });
    expect(kit.table.errors.splice(0)).toEqual([]);
  });
  afterAll(() => kit.table.close());
  return kit;
}

export const field = (sheet, label) => sheet.getByLabel(label, { exact: true }).and(sheet.locator("[data-field]"));

/** Types a value that makes no sense, and gives the reason shown for it. Nothing may be written. */
export async function refusalOf(kit, input, text) {
  const [before, writes] = [await input.inputValue(), kit.table.writes];
  if (await input.evaluate((element) => element.tagName === "SELECT")) await input.selectOption({ label: text });
  else await kit.type(input, text);
  await kit.table.settled();
  expect(await input.inputValue()).toBe(before);
  expect(kit.table.writes).toBe(writes);
  const reason = input.page().locator(`[id="${await input.getAttribute("aria-describedby")}"]`);
  const [above, below] = [await input.boundingBox(), await reason.boundingBox()];
  expect(Math.abs(below.y - above.y)).toBeLessThan(80);
  return reason.textContent();
}

/** Ticks and unticks Melee, each in one write, and gives the weapon's skill after each. */
export async function skillsOnToggling(kit, uuid, sheet) {
  const skills = [];
  for (const melee of [true, false]) {
    const writes = kit.table.writes;
    await field(sheet, "Melee").setChecked(melee);
    await kit.table.settled();
    expect(kit.table.writes - writes).toBe(1);
    skills.push((await kit.stored(uuid)).system.skill);
  }
  return skills;
}

/** Opens the notes' editor, and gives the element that is typed in. It takes the focus by itself. */
export async function editNotes(sheet) {
  await sheet.locator("[data-action=editNotes]").click();
  const editor = sheet.locator("prose-mirror .editor-content");
  await editor.and(sheet.locator(":focus")).waitFor();
  return editor;
}

/** The notes as they are read. A browser copies a no-break space as a space. */
export const shownNotes = async (sheet) => (await sheet.locator(".notes-text").innerText()).replaceAll("\u00a0", " ");
