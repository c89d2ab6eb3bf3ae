import { expect, test } from "vitest";
import { OPENING } from "../support/hangar.js";
import { eventually, tables } from "../support/client.js";

const joinTable = tables();

const switches = (gm, name) =>
  gm.page.evaluate(
    (n) => canvas.scene.tokens.filter((t) => t.name === n).flatMap((t) => [t.hidden, t.combatant.hidden]),
    name,
  );

test("a hidden enemy makes no card until it touches somebody, and then tells no total", async () => {
  const [gm, player] = await joinTable("d6", "gm", "player2");
  await gm.onToken("Vega", "Hidden");
  await eventually(() => switches(gm, "Vega")).toEqual([true, true]);
  await gm.onToken("Roca", "Hidden");
  await gm.onToken("Roca", "In combat");
  await gm.loadDice(...OPENING);
  await gm.click("[data-action=asaltoStartCombat]");
  await gm.loadDice([5, 4]);
  await gm.onToken("Roca", "In combat");
  await eventually(() => gm.order()).toEqual(expect.arrayContaining(["Roca 11", "Roca 1"]));
  await gm.play({ do: "aim", by: "Vega", at: "Marta" });
  await gm.play({ do: "pass", by: "Roca" });
  await gm.play({ do: "defend", by: "Roca" });
  expect([await gm.cards.count(), await player.cards.count()]).toEqual([5, 1]);
  expect(await gm.forumCopy()).not.toMatch(/Vega|Roca|Someone|Aim/);

  await gm.loadDice([5, 5, 5, 5, 5, 5]);
  const card = await gm.play({ do: "attack", by: "Vega", at: "Marta", with: "pistol" });
  const total = async (key) => (await gm.message(card).locator(`[data-roll=${key}] .total`).first().innerText()).trim();
  const secret = async (key) => {
    const figure = new RegExp(String.raw`\b${await total(key)}\b`);
    expect(await gm.message(card).textContent()).toMatch(figure);
    expect(await player.message(card).textContent()).not.toMatch(figure);
    return figure;
  };
  const attack = await secret("attack");
  await player.loadDice([1, 1, 1, 1]);
  await player.click(player.message(card).locator("[data-option=dodge]"));
  await secret("attack");
  await gm.loadDice([6, 5, 5, 5, 5]);
  await player.loadDice([5, 5, 5, 5]);
  const decline = player.message(card).locator(".question.mine button").last();
  while (await decline.count()) await player.click(decline);
  const damage = await secret("damage");
  const copy = (await gm.forumCopy()).split("Someone → Marta")[1];
  for (const figure of [attack, damage, /Vega/]) expect(copy).not.toMatch(figure);

  await gm.click(gm.rows("Vega").locator(".manage summary"));
  await gm.click(gm.rows("Vega").locator("[data-action=asaltoToggleHidden]"));
  await eventually(() => switches(gm, "Vega")).toEqual([false, false]);
});

test("the enemy's PdV and morale are on no player's card or export, and a victim keeps a private shot", async () => {
  const [gm, player, other] = await joinTable("cdg", "gm", "player", "player2");
  await gm.openSheet("Kranz");
  await gm.type("maxLife", 87);
  await gm.loadDice(10);
  await gm.play({ do: "hurt", at: "Kranz", life: 4 });
  await gm.loadDice(90, 3, 10);
  await gm.play({ do: "morale", who: ["Kranz"], event: "airRaid", rollNpcs: true });
  await gm.play({ do: "morale", who: ["Kranz"], event: "airRaid", rollNpcs: true });
  for (const figure of [/\b83\b/, /\b37\b/]) {
    expect(await gm.page.locator("#chat").textContent()).toMatch(figure);
    expect(`${await player.readable()} ${await gm.forumCopy()}`).not.toMatch(figure);
  }
  expect(await player.card("hurt").innerText()).toMatch(/Kranz.*Loses 4 PdV/);

  await gm.chooseMode("private");
  await gm.loadDice(15, 1, 1, 1, 10);
  const card = await gm.play({ do: "attack", by: "Vogel", at: "Adler", with: "rifle", range: 5 }, { decline: true });
  await eventually(() => player.message(card).innerText()).toMatch(/Adler.*PdV/);
  expect(await player.message(card).locator("[data-roll=attack]").count()).toBe(0);
  expect(await other.message(card).count()).toBe(0);
});

test("with no GM online a blind roll asks nothing, and a player copies their own move", async () => {
  const [player] = await joinTable("d6", "player");
  const by = await player.uuid("Gray");
  await player.act({ do: "aim", by, at: await player.uuid("Roca") });
  await player.click(player.card("aim").locator("[data-action=asaltoOpenForumPost]"));
  await eventually(() => player.page.locator(".asalto-forum-post .preview").textContent()).toMatch(/Gray[\s\S]*Roca/);
  await player.closeWindows();
  await player.chooseMode("blind");
  await player.act({ do: "check", by, skill: "perception" });
  await player.card("check").waitFor();
  expect(await player.card("check").locator(".question, [data-action=asaltoAnswerAll]").count()).toBe(0);
});
