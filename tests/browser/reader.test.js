import { readFileSync } from "node:fs";
import axe from "axe-core";
import { expect, test } from "vitest";
import { eventually, tables } from "../support/client.js";

const joinTable = tables();
const sample = (name) => readFileSync(new URL(`../stat-blocks/${name}.txt`, import.meta.url), "utf8");

async function open(world, lang) {
  const [gm] = await joinTable(world, { user: "gm", lang });
  await gm.click(".asalto-tracker button:has(.fa-paste)");
  const reader = gm.page.locator(".asalto-reader");
  await reader.waitFor();
  return { gm, reader, names: () => reader.locator(".character h3").allInnerTexts() };
}

const actor = ({ page }, name) => page.evaluate((n) => game.actors.find((each) => each.name === n)?.toObject(), name);
const item = ({ items }, name) => items.find((each) => each.name === name).system;

test("the GM pastes characters, checks them, and gets those of the world's ruleset", async () => {
  const { gm, reader, names } = await open("d6", "es");
  const create = reader.locator("button.primary");
  expect(await create.isDisabled()).toBe(true);
  await reader.locator("textarea").fill("Hola");
  await eventually(() => reader.getByRole("alert").innerText()).toMatch(/^No hay ningún personaje/);

  await reader.locator("textarea").fill(`${sample("d6-forum")}Lema: <q>nunca</q>\n\nCabo Gil\nFUE 55 DES 60`);
  await eventually(names).toEqual(["MARTA IBÁÑEZ", "Gil"]);
  expect(await reader.locator(".refused").innerText()).toMatch(/son de Comandos de Guerra/);
  expect(await reader.locator(".remarks").innerText()).toContain("Lema: <q>nunca</q>");
  await gm.page.evaluate(axe.source);
  const { violations } = await gm.page.evaluate(() => globalThis.axe.run(".asalto-reader .reader"));
  expect(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`)).toEqual([]);

  await reader.getByLabel("Personaje jugador").check();
  await gm.click(create);
  await eventually(names).toEqual(["Gil"]);
  const marta = await actor(gm, "MARTA IBÁÑEZ");
  expect(marta).toMatchObject({ type: "d6Character", system: { strength: "2D+2", passive: 11, cojones: 2 } });
  expect(marta.system.description).toBe("<p>Sin leer: «Lema: &lt;q&gt;nunca&lt;/q&gt;»</p>");
  expect(item(marta, "Esquivar")).toMatchObject({ key: "dodge", advance: "1D+1" });
  expect(item(marta, "Callejeo")).toMatchObject({ key: "", attribute: "perception", advance: "+1" });
  expect(item(marta, "Pistola 9 mm")).toMatchObject({ key: "pistol", damage: "3D+2", ammo: 16 });
  expect(await actor(gm, "Gil")).toBeUndefined();
  expect(await create.isDisabled()).toBe(true);
});

test("a chosen or dropped file is read, and one that isn't text is refused", async () => {
  const { gm, reader, names } = await open("cdg", "en");
  const choose = (name, buffer) =>
    reader.locator("[type=file]").setInputFiles({ name, mimeType: "text/plain", buffer });
  await choose("squad.txt", Buffer.from(sample("cdg-tables"), "latin1"));
  await eventually(names).toEqual(["Luis Peña", "Ana Gil", "O'Neill"]);
  await choose("squad.docx", Buffer.from("PK\x03\x04\0\0"));
  await eventually(() => reader.getByRole("alert").innerText()).toMatch(/^squad.docx: This isn't plain text/);
  await reader.evaluate((window) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File(["Cabo Soto\nFUE 40 DES 45"], "soto.txt"));
    window.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await gm.click(reader.getByRole("button", { name: "Create 4 characters" }));
  await reader.waitFor({ state: "detached" });

  const ana = await actor(gm, "Ana Gil");
  expect(ana).toMatchObject({ type: "cdgNpc", system: { rank: 2, life: 12, maxLife: 16, blows: 10 } });
  expect([item(ana, "Rifle").score, item(ana, "Nadar").score]).toEqual([55, 30]);
  expect(item(await actor(gm, "O'Neill"), "Subfusil")).toMatchObject({ skill: "smg", longDamage: "1D4", burst: 5 });
});
