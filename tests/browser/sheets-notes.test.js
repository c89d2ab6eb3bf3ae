import { expect, test } from "vitest";
import { eventually } from "../support/client.js";
import { editNotes, field, shownNotes, useSheets } from "./sheets-support.js";

const kit = useSheets("d6");
const [OBSERVER, OWNER] = [2, 3];
const notesOf = async (uuid) => (await kit.stored(uuid)).system.description;
const click = async (target) => (await target.click(), kit.table.settled());

async function withNotes(system, data = {}) {
  const { uuid, sheet } = await kit.create({ system, ...data }, "pistol");
  await click(sheet.locator("[data-pane=notes]"));
  return { uuid, sheet };
}

async function asPlayer(uuid, check) {
  const player = await kit.join("player");
  const sheet = await kit.open(uuid, player);
  await click(sheet.locator("[data-pane=notes]"));
  await check(sheet, player);
  await player.close();
}

test("what is typed is stored as rich text, and shown with its links", async () => {
  const { uuid, sheet } = await withNotes({ strength: "4D+1" });
  const { uuid: other } = await kit.gm.evaluate(async () => {
    const { uuid } = await Actor.create({ name: "Bruno", type: "d6Npc" });
    return { uuid };
  });
  await editNotes(sheet);
  await kit.gm.keyboard.type(`a < b & @UUID[${other}] @Check[dodge|15]{Duck} [[/r @strength]] [[@points + 1]]`);
  await kit.gm.keyboard.press("Enter");
  await click(sheet.getByRole("button", { name: "Bold" }));
  await kit.gm.keyboard.type("loud");
  await click(sheet.getByRole("button", { name: "Done" }));

  expect(await notesOf(uuid)).toMatch(/^<p>a &lt; b &amp; @UUID.*<\/p><p><b>loud<\/b><\/p>$/);
  expect(await shownNotes(sheet)).toBe("a < b & Bruno Duck (4d6 + 1) 6\n\nloud");
  await kit.gm.evaluate(() => practice.loadDice([1, 2, 3, 4]));
  await click(sheet.locator("a.inline-roll.roll"));
  expect(await kit.gm.evaluate(() => game.messages.contents.at(-1).content)).toContain(">11<");
  await click(sheet.getByText("Duck"));
  await click(kit.gm.locator(".asalto-dialog [data-action=close]"));
  await click(sheet.locator("a.content-link"));
  expect(await kit.gm.evaluate((id) => fromUuidSync(id).sheet.rendered, other)).toBe(true);
});

test("an inline roll follows the sheet, and is not rolled again by a render that changes nothing of it", async () => {
  const { uuid, sheet } = await withNotes({ description: "<p>[[@points]] [[1d1000]]</p>" });
  const before = await shownNotes(sheet);
  await kit.update(uuid, { name: "Anabel" });
  expect(await shownNotes(sheet)).toBe(before);
  await kit.update(uuid, { "system.points": 9 });
  expect(await shownNotes(sheet)).toMatch(/^9 \d+$/);
});

test("a secret reaches only owners, until it is revealed", async () => {
  const { uuid, sheet } = await withNotes({}, { ownership: { default: OBSERVER } });
  await editNotes(sheet);
  await kit.gm.keyboard.type("A clerk.\nA spy.");
  await click(sheet.getByRole("button", { name: "Secret" }));
  await click(sheet.getByRole("button", { name: "Save" }));
  expect(await shownNotes(sheet)).toContain("A spy.");
  await asPlayer(uuid, async (theirs) => {
    expect(await shownNotes(theirs)).toBe("A clerk.");
    expect(await theirs.evaluate(({ outerHTML }) => outerHTML)).not.toContain("spy");
    expect(await theirs.getByRole("button", { name: "Edit" }).count()).toBe(0);
    await click(sheet.getByRole("button", { name: "Reveal" }));
    expect(await shownNotes(theirs)).toBe("A clerk.\n\nA spy.");
    await click(sheet.getByRole("button", { name: "Hide" }));
    expect(await shownNotes(theirs)).toBe("A clerk.");
    await kit.update(uuid, { ownership: { default: OWNER } });
    expect(await shownNotes(theirs)).toContain("A spy.");
  });
});

test("typing is kept when the tab is changed or the sheet is closed at once @exhaustive", async () => {
  const { uuid, sheet } = await withNotes({});
  await editNotes(sheet);
  await kit.gm.keyboard.type("one");
  await sheet.locator("[data-pane=fight]").dispatchEvent("click");
  await kit.table.settled();
  expect(await notesOf(uuid)).toBe("<p>one</p>");
  await click(sheet.locator("[data-pane=notes]"));
  await (await editNotes(sheet)).press("End");
  await kit.gm.keyboard.type(" two");
  await kit.gm.evaluate(async (id) => void (await fromUuidSync(id).sheet.close()), uuid);
  await kit.table.settled();
  expect(await notesOf(uuid)).toBe("<p>one two</p>");
});

test("an editor that nobody has typed in writes nothing, and follows another user's edit", async () => {
  const { uuid, sheet } = await withNotes({ description: "bare  text" });
  const writes = kit.table.writes;
  await editNotes(sheet);
  await click(sheet.getByRole("button", { name: "Done" }));
  expect(kit.table.writes).toBe(writes);
  const editor = await editNotes(sheet);
  await kit.update(uuid, { "system.description": "<p>theirs</p>" });
  await eventually(() => editor.innerText()).toBe("theirs");
  await click(sheet.getByRole("button", { name: "Done" }));
  expect(await notesOf(uuid)).toBe("<p>theirs</p>");
});

test("a write that is refused leaves the editor open with its text", async () => {
  const { uuid, sheet } = await withNotes({});
  await kit.gm.evaluate(() => Hooks.on("preUpdateActor", () => !globalThis.refusing));
  await kit.gm.evaluate(() => (globalThis.refusing = true));
  const editor = await editNotes(sheet);
  await kit.gm.keyboard.type("precious");
  await click(sheet.getByRole("button", { name: "Done" }));
  await kit.gm.getByText("The notes could not be saved").first().waitFor();
  expect(await editor.innerText()).toBe("precious");
  await kit.gm.evaluate(() => (globalThis.refusing = false));
  await click(sheet.getByRole("button", { name: "Done" }));
  expect(await notesOf(uuid)).toBe("<p>precious</p>");
});

test("an item dropped in the editor becomes a link, and not a possession @exhaustive", async () => {
  const { uuid, sheet } = await withNotes({});
  const rope = await kit.gm.evaluate(async () => (await Item.create({ name: "Rope", type: "gear" })).uuid);
  const editor = await editNotes(sheet);
  await editor.evaluate(
    (target, data) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.setData("text/plain", JSON.stringify(data));
      target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    },
    { type: "Item", uuid: rope },
  );
  await eventually(() => notesOf(uuid)).toContain(`@UUID[${rope}]{Rope}`);
  expect((await kit.stored(uuid)).items.map(({ name }) => name)).not.toContain("Rope");
});

test("markup in notes can't press the sheet's own buttons", async () => {
  const description = `<p><a data-action="addItem" data-type="gear">Read on</a></p>`;
  const { sheet } = await withNotes({ description });
  const writes = kit.table.writes;
  await click(sheet.getByText("Read on"));
  expect(kit.table.writes).toBe(writes);
});

test("an actor exported from the release shows its notes as typed, and keeps them once when edited", async () => {
  const notes = "<b>Not bold</b> &amp; R&D\n  a < b\n\n<p>x</p>";
  const { uuid, sheet } = await withNotes({ notes });
  expect(await shownNotes(sheet)).toBe(notes);

  const editor = await editNotes(sheet);
  await sheet.getByLabel("Change the image").click();
  await kit.gm.locator("input[name=src]").fill("systems/asalto/icons/actors/d6Npc.svg");
  await kit.gm.keyboard.press("Enter");
  await kit.table.settled();
  await editor.press("Control+End");
  expect((await kit.stored(uuid)).system.description).not.toContain("!");
  await kit.gm.keyboard.type("!");
  await click(sheet.getByRole("button", { name: "Done" }));
  expect(await shownNotes(sheet)).toBe(`${notes}!`);
  expect((await kit.stored(uuid)).system).not.toHaveProperty("notes");
});

test("an item's notes roll with its own numbers and its owner's, and no card copies them @exhaustive", async () => {
  const { uuid } = await withNotes({ dexterity: "3D+2", description: "<p>whispered</p>" });
  const pistol = await kit.openItem(uuid, "pistol");
  const description = "<p>whispered [[/r @skills.firearms]] [[/r @item.damage]] [[@item.ammo]]</p>";
  await kit.update(pistol.uuid, { "system.description": description });
  expect(await shownNotes(pistol.sheet)).toBe("whispered (3d6 + 2) (3d6 + 2) 16");
  await kit.type(field(pistol.sheet, "Damage"), "5D");
  expect(await shownNotes(pistol.sheet)).toBe("whispered (3d6 + 2) 5d6 16");

  await kit.update(pistol.uuid, { "system.ammo": 1 });
  const card = await kit.gm.evaluate(async (by) => {
    const { id } = await game.asalto.act({ do: "reload", by, with: "pistol", force: true }, { decline: true });
    return JSON.stringify(game.messages.get(id));
  }, uuid);
  expect(card).toContain("3D+2");
  expect(card).not.toContain("whispered");
});

test("the roll data of both rulesets has its documented keys", async () => {
  const [d6, cdg, rifle, broken] = await kit.gm.evaluate(() => {
    const make = (type, system, items) => new CONFIG.Actor.documentClass({ name: "A", type, system, items });
    const own = { name: "Trato con Niños", type: "d6Skill", system: { attribute: "presence", advance: "1D+2" } };
    const soldier = make("cdgNpc", { life: 7 }, [
      { name: "Fusil", type: "cdgSkill", system: { key: "rifle", score: 65 } },
      { name: "Mauser", type: "cdgWeapon", system: { shortDamage: "2D6+2", magazines: null } },
    ]);
    const all = [make("d6Npc", { presence: "2D+2" }, [own]), soldier, soldier.items.contents[1]];
    return [...all, make("d6Npc", { strength: "lots" }, [])].map((each) => each.getRollData());
  });
  expect(d6).toMatchObject({ presence: "(2d6 + 2)", agility: "3d6", damageBonus: "2d6", passive: 10, cojones: 1 });
  expect(d6.skills).toMatchObject({ trato_con_ninos: "(4d6 + 1)", dodge: "3d6", willpower: "(2d6 + 2)" });
  expect(cdg).toMatchObject({ strength: 50, command: 50, life: 7, rank: 0, skills: { rifle: 65 } });
  expect(rifle).toMatchObject({ life: 7, item: { shortDamage: "(2d6 + 2)", longDamage: "1d4", ammo: 8 } });
  expect(broken.strength).toBe("0");
});
