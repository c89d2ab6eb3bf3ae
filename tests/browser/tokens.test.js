import { expect, test } from "vitest";
import { eventually, tables } from "../support/client.js";

const joinTable = tables();

const pictureOf = (client, name) => client.token(name).locator(".map-portrait").getAttribute("src");
const ICONS = "systems/asalto/icons";

const create = (gm, data) =>
  gm.page.evaluate(async (given) => (await Actor.create(given)).toObject().prototypeToken, data);

const update = (gm, name, changes) =>
  gm.page.evaluate(
    async ([n, to]) => void (await game.actors.find((each) => each.name === n).update(to)),
    [name, changes],
  );

async function handOverAndPlace(gm, name) {
  await gm.pressInList(`Hand ${name} to a player`);
  await gm.click(gm.page.getByRole("menu").locator("button").first());
  await gm.pressInList(`Put ${name} on the map`);
}

test.each(["d6", "cdg"])("a new %s character is friendly, and shows its player the map", async (id) => {
  const [gm, player] = await joinTable(`empty-${id}`, "gm", "player");
  expect(await create(gm, { name: "Thug", type: `${id}Npc` })).toMatchObject({ actorLink: false, disposition: -1 });
  await handOverAndPlace(gm, "Thug");
  expect(await player.page.locator(".map-no-sight").isVisible()).toBe(true);
  expect(await player.page.locator(".map-token").count()).toBe(0);

  expect(await create(gm, { name: "Ana", type: `${id}Character` })).toMatchObject({ actorLink: true, disposition: 1 });
  await handOverAndPlace(gm, "Ana");
  expect(await player.page.locator(".map-token:visible").count()).toBe(2);
  expect(await pictureOf(player, "Ana")).toBe(`${ICONS}/actors/${id}Character.svg`);
  expect(await pictureOf(player, "Thug")).toBe(`${ICONS}/actors/${id}Npc.svg`);
});

test.each(["d6", "cdg"])("a %s character from the compendium shows its player the map @exhaustive", async (id) => {
  const [gm, player] = await joinTable(`empty-${id}`, "gm", "player");
  const name = await gm.page.evaluate(async (pack) => {
    const [first] = await game.packs.get(pack).getDocuments();
    return (await Actor.create(first.toObject())).name;
  }, `asalto.${id}-characters`);
  await handOverAndPlace(gm, name);
  expect(await player.token(name).isVisible()).toBe(true);
  expect(await pictureOf(player, name)).toMatch(`${ICONS}/stock/${id}Character/`);
  expect(await player.token(name).locator(".map-bar").count()).toBe(id === "d6" ? 1 : 2);
});

test("what a new actor's data says of its token stands, and the rest is filled in @exhaustive", async () => {
  const [gm] = await joinTable("empty-d6", "gm");
  const [type, img] = ["d6Character", `${ICONS}/status/held.svg`];
  expect(await create(gm, { name: "Ana", type, img, prototypeToken: { name: "Anita", sight: {} } })).toMatchObject({
    name: "Anita",
    actorLink: true,
    disposition: 1,
    sight: { enabled: true },
    texture: { src: img },
    bar1: { attribute: "bars.health" },
  });
  expect(await create(gm, { name: "Bo", type, "prototypeToken.disposition": 0 })).toMatchObject({
    disposition: 0,
    sight: { enabled: true },
  });

  const chosen = {
    actorLink: false,
    disposition: -1,
    sight: { enabled: false },
    displayBars: 0,
    bar1: { attribute: null },
    texture: { src: `${ICONS}/status/ko.svg` },
  };
  await update(gm, "Ana", { prototypeToken: chosen });
  await gm.pressInList("Duplicate Ana");
  expect(await gm.page.evaluate(() => game.actors.contents.at(-1).toObject())).toMatchObject({
    name: "Ana (Copy)",
    prototypeToken: chosen,
  });
});

test("tokens follow a new portrait, unless they have a picture of their own", async () => {
  const [gm, player] = await joinTable("d6", "gm", "player");
  const [first, second, own] = ["held", "ko", "prone"].map((name) => `${ICONS}/status/${name}.svg`);
  const prototypeOf = (name) =>
    gm.page.evaluate((n) => game.actors.find((each) => each.name === n).prototypeToken.texture.src, name);
  for (const img of [first, second]) {
    await update(player, "Gray", { img });
    await eventually(() => pictureOf(gm, "Gray")).toBe(img);
    expect(await prototypeOf("Gray")).toBe(img);
  }

  await gm.configureToken("Roca", { "texture.src": own });
  await update(gm, "Guardia", { img: first });
  await eventually(() => pictureOf(gm, "Vega")).toBe(first);
  expect(await pictureOf(gm, "Roca")).toBe(own);

  await gm.page.evaluate(async (img) => {
    await canvas.scene.tokens.find(({ name }) => name === "Vega").actor.update({ img });
  }, second);
  await eventually(() => pictureOf(gm, "Vega")).toBe(second);
  expect(await prototypeOf("Guardia")).toBe(first);

  await update(gm, "Marta", { img: first, "prototypeToken.texture.src": own });
  await update(gm, "Marta", { img: second });
  expect(await prototypeOf("Marta")).toBe(own);
});

test("a renamed actor's next token has the new name, unless it was given its own @exhaustive", async () => {
  const [gm] = await joinTable("empty-d6", "gm");
  await create(gm, { name: "Ana", type: "d6Character" });
  await create(gm, { name: "Spy", type: "d6Npc", prototypeToken: { name: "Waiter" } });
  await update(gm, "Ana", { name: "Eva" });
  await update(gm, "Spy", { name: "Agent" });
  for (const name of ["Eva", "Agent"]) await gm.pressInList(`Put ${name} on the map`);
  expect(await gm.page.evaluate(() => canvas.scene.tokens.map(({ name }) => name))).toEqual(["Eva", "Waiter"]);
});
