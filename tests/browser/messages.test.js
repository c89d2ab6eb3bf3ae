import { expect, test } from "vitest";
import { tables } from "../support/client.js";
import { startFight } from "../support/hangar.js";

const joinTable = tables();

/** What Foundry's export and modules read of a card's message. */
const stored = (client, card) =>
  client.page.evaluate((id) => {
    const { content, speaker, sound, flags } = game.messages.get(id).toObject();
    const { textContent, children } = new DOMParser().parseFromString(content, "text/html").body;
    const tags = [...children].flatMap((child) => [...child.querySelectorAll("img, a")]).length;
    return { text: textContent, tags, speaker, sound, item: flags.asalto?.itemId ?? null };
  }, card);

async function shoot(gm, options) {
  await gm.loadDice([5, 5, 5], [5, 5, 4], [4, 4], [2, 2]);
  return gm.play({ do: "attack", by: "Vega", at: "Roca", with: "pistol", force: true }, options);
}

const ANONYMOUS = { speaker: { actor: null, token: null, scene: null }, item: null };

test("a public card has its result as text, its speaker, its item and the dice sound", async () => {
  const [gm, player] = await joinTable("d6", "gm", "player");
  await startFight(gm);
  await gm.configureToken("Roca", { name: "Roca <img src=x> [[1d6]] @Check[dodge]" });
  await gm.loadDice([5, 5, 5], [5, 5, 4], [4, 4], [2, 2]);
  const card = await gm.play({
    do: "attack",
    by: "Vega",
    at: "Roca <img src=x> [[1d6]] @Check[dodge]",
    with: "pistol",
    force: true,
  });
  expect((await stored(player, card)).text).toMatch(/^Vega · [^]*\(5, 5, 5\)[^]*Waiting for Roca <img src=x>/);
  await gm.click(gm.message(card).locator("[data-action=asaltoAnswer]").last());
  const [, scene, , token, , actor] = (await gm.uuid("Vega")).split(".");
  const message = await stored(player, card);
  expect(message).toMatchObject({
    tags: 0,
    speaker: { alias: "Vega", scene, token, actor },
    sound: "sounds/dice.wav",
    item: (await gm.item("Vega", "pistol")).id,
  });
  expect(message.text).toMatch(/Wounded/i);
  expect(message.text).not.toMatch(/Waiting|\[\[|@Check/);
  await gm.click(gm.message(card).locator("[data-action=asaltoUndo]"));
  expect((await stored(player, card)).text).toMatch(/Undone$/);
  expect(await stored(player, await gm.play({ do: "pass", by: "Gray" }))).toMatchObject({ sound: null, item: null });
});

test("a secret card has none of these, and a hidden attacker's tells no more than players see", async () => {
  const [gm] = await joinTable("d6", "gm");
  await startFight(gm);
  for (const secrecy of ["private", "blind"]) {
    const card = await shoot(gm, { secrecy });
    expect(await stored(gm, card)).toMatchObject({ ...ANONYMOUS, text: "Asalto", sound: null });
    await gm.click(gm.message(card).locator("[data-action=asaltoDiscard]"));
  }
  const open = await shoot(gm);
  await gm.configureToken("Vega", { hidden: true });
  await gm.table.settled();
  for (const card of [open, await shoot(gm)]) {
    const message = await stored(gm, card);
    expect(message).toMatchObject(ANONYMOUS);
    expect(JSON.stringify(message)).not.toMatch(/Vega|5, 5, 5/);
    expect(message.text).toContain("Roca");
  }
});
