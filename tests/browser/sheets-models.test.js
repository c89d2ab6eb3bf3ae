import axe from "axe-core";
import { describe, expect, test } from "vitest";
import template from "../../template.json";
import { useSheets } from "./sheets-support.js";

const OTHER_TEXT = {
  attribute: "presence",
  kind: "weapon",
  shortDamage: "3D6",
  mediumDamage: "2D6",
  longDamage: "1D8",
};

function otherThan(name, value) {
  if (name === "modifiers") return [{ to: "attack", value: 2, when: "aimed" }];
  if (name === "inflicts") return [{ condition: "poison", by: "wound", skill: "", difficulty: 10 }];
  if (name === "stages") return [{ name: "Fever" }];
  if (name === "marks") return [{ id: "x-1", kind: "unheardOf", nested: { list: [1] } }];
  if (Array.isArray(value)) return ["commit"];
  if (typeof value === "string") return OTHER_TEXT[name] ?? "4D+1";
  return typeof value === "boolean" ? !value : value + 1;
}

/** A `system` in which no field has its default. */
const changed = (defaults) =>
  Object.fromEntries(Object.entries(defaults).map(([name, value]) => [name, otherThan(name, value)]));

describe.each(["d6", "cdg"])("%s", (ruleset) => {
  const kit = useSheets(ruleset);
  const typesOf = (name) =>
    template[name].types.filter((type) => type.startsWith(ruleset) || ["gear", "trait"].includes(type));

  const addItem = (uuid, type) =>
    kit.gm.evaluate(
      async ([uuid, type]) =>
        (await fromUuidSync(uuid).createEmbeddedDocuments("Item", [{ name: type, type }]))[0].uuid,
      [uuid, type],
    );

  const unlinkedToken = (uuid) =>
    kit.gm.evaluate(async (uuid) => {
      const token = { name: "Guard", actorId: fromUuidSync(uuid).id, actorLink: false };
      return (await game.scenes.contents[0].createEmbeddedDocuments("Token", [token]))[0].actor.uuid;
    }, uuid);

  test.each(typesOf("Actor"))("%s and its items keep every field, unlinked too @exhaustive", async (type) => {
    const { uuid } = await kit.create({ type });
    const written = new Map();
    const rewrite = async (actor) => {
      written.set(actor, changed(template.Actor[type]));
      for (const item of typesOf("Item")) written.set(await addItem(actor, item), changed(template.Item[item]));
      for (const [each, system] of written) await kit.update(each, { system });
    };
    await rewrite(await unlinkedToken(uuid));
    const making = type.endsWith("Character") && { making: true };
    expect((await kit.stored(uuid)).system).toEqual({ ...template.Actor[type], ...making });
    await rewrite(uuid);
    const player = await kit.join("player");
    for (const [each, system] of written) expect((await kit.stored(each, player)).system).toEqual(system);
    await player.close();
  });

  test.each(["light", "dark"])("every sheet and tab passes axe in the %s theme @exhaustive", async (theme) => {
    const page = await kit.table.join({ world: `empty-${ruleset}`, theme });
    await page.evaluate(axe.source);
    const audit = async (uuid) => {
      const sheet = await kit.open(uuid, page);
      const tabs = await sheet.getByRole("tab").all();
      for (const tab of tabs.length ? tabs : [undefined]) {
        await tab?.press("Enter");
        await kit.table.settled();
        const { violations } = await sheet.locator(".page").evaluate((root) => globalThis.axe.run(root));
        expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);
        expect(await sheet.innerHTML()).not.toMatch(/ASALTO\.|TYPES\./);
      }
      await sheet.locator("[data-action=close]").click();
    };
    for (const type of typesOf("Actor")) {
      const weapons = type.endsWith("Vehicle") ? [] : ["smg", "knife"];
      await audit((await kit.create({ type }, ...weapons)).uuid);
    }
    const { uuid } = await kit.create();
    for (const type of typesOf("Item")) await audit(await addItem(uuid, type));
    await page.close();
  });
});
