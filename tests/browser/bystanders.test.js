import { expect, test } from "vitest";
import { OPENING, startFight, trigger } from "../support/hangar.js";
import { eventually, tables } from "../support/client.js";

const joinTable = tables();
const wounds = async (client, name) => (await client.character(name)).marks.map(({ result }) => result);

test("a player shoots another player's character, whose owner gets the reflex", async () => {
  const [gm, player, victim] = await joinTable("d6", "gm", "player", "player2");
  await startFight(gm);
  await player.target("Marta");
  await player.openSheet("Gray");
  await player.loadDice([3, 3, 3, 3, 3]);
  await player.click(trigger(player), { modifiers: ["Shift"] });
  await player.card("attack").getByText("Waiting for Marta").waitFor();
  expect(await player.card("attack").locator("button").count()).toBe(0);
  await gm.loadDice([4, 4, 4, 4, 4]);
  await victim.loadDice([4, 4, 4, 4]);
  await victim.click(victim.card("attack").locator("[data-option=take]"));
  await eventually(() => wounds(player, "Marta")).toEqual(["wounded"]);
});

test("a player who ends the round's last turn starts the next round", async () => {
  const [gm, player] = await joinTable("d6", "gm", "player");
  await gm.loadDice([2, 1, 1, 1], ...OPENING.slice(1, 2), [3, 3], [3, 3], [3, 3, 3]);
  await gm.click("[data-action=asaltoStartCombat]");
  for (let spent = 1; spent <= 4; spent++) {
    await gm.click("[data-action=asaltoNextTurn]");
    await eventually(async () => (await gm.order()).filter((slot) => slot.startsWith("(")).length).toBe(spent);
  }
  await gm.loadDice(...OPENING);
  await player.click("[data-action=asaltoNextTurn]");
  await eventually(() => player.round()).toBe("Round 2");
  const mirror = () => [
    game.combat.round,
    game.combat.combatant.name,
    game.combat.combatant.initiative,
    game.time.worldTime,
  ];
  expect(await player.page.evaluate(mirror)).toEqual([2, "Gray", 16, 5]);
});

test("one of several unlinked guards is shot, and the others and their actor are unchanged", async () => {
  const [gm] = await joinTable("d6", "gm");
  const others = () =>
    gm.page.evaluate(() => [
      game.actors.find(({ name }) => name === "Guardia").toObject(),
      canvas.tokens.placeables.find(({ name }) => name === "Roca").actor.toObject(),
    ]);
  const before = await others();
  const [gray, vega] = [await gm.uuid("Gray"), await gm.uuid("Vega")];
  await gm.loadDice([3, 3, 3, 3, 3], [3, 3, 3, 3, 3], [4, 4], [2, 2]);
  await gm.act({ do: "attack", by: gray, at: vega, with: "revolver" }, { decline: true });
  await gm.act({ do: "attack", by: vega, at: gray, with: "pistol" }, { decline: true });
  expect(await wounds(gm, "Vega")).toEqual(["wounded"]);
  expect((await gm.item("Vega", "pistol")).ammo).toBe(15);
  expect(await others()).toEqual(before);
});

test("closing the action dialog spends nothing and ends no stance", async () => {
  const [gm, player] = await joinTable("d6", "gm", "player");
  await startFight(gm);
  await player.act({ do: "defend", by: await player.uuid("Gray") }, { decline: true });
  await player.target("Vega");
  await player.openSheet("Gray");
  const [state, writes] = [await player.page.evaluate(() => game.asalto.state()), gm.table.writes];
  await player.click(trigger(player));
  await player.click(player.dialog.getByLabel("Cojones"));
  await player.click(player.dialog.locator("[data-action=close]"));
  await player.dialog.waitFor({ state: "detached" });
  expect(gm.table.writes).toBe(writes);
  expect(await player.page.evaluate(() => game.asalto.state())).toEqual(state);
  expect(await player.icons("Gray")).toEqual(["totalDefence"]);
});

test("renamed things are still found, and each user reads cards in their own language", async () => {
  const [gm, player] = await joinTable("d6", "gm", { user: "player", lang: "es" });
  await player.page.evaluate(async () => {
    const { items } = game.user.character;
    await items.find(({ system }) => system.key === "firearms").update({ name: "Puntería" });
  });
  await player.target("Vega");
  await player.openSheet("Gray");
  await player.loadDice([3, 3, 3, 3, 3]);
  await player.click(trigger(player), { modifiers: ["Shift"] });
  await eventually(() => player.card("attack").innerText()).toMatch(/Revólver[\s\S]*Puntería 5D[\s\S]*contra 10/);
  expect(await gm.card("attack").innerText()).toMatch(/revolver[\s\S]*Puntería 5D[\s\S]*vs 10/i);
});

test("users' text shows as typed in the tracker, the dialog and cards", async () => {
  const name = `<b>"A'" [/b] {{x}} {who} 🎲`;
  const [gm] = await joinTable("d6", "gm");
  await gm.page.evaluate(async (typed) => {
    const gray = game.actors.find((actor) => actor.name === "Gray");
    await gray.items.find(({ system }) => system.key === "revolver").update({ name: typed });
    await gray.update({ name: typed });
  }, name);
  await gm.click("[data-action=asaltoStartCombat]");
  await gm.target("Vega");
  await gm.openSheet(name);
  await gm.click(trigger(gm));
  expect(await gm.dialog.locator(".window-title").innerText()).toContain(name);
  expect(await gm.dialog.locator("[data-number=damage]").textContent()).toContain(name);
  await gm.confirm();
  expect(await gm.card("attack").locator(".title").innerText()).toContain(name);
  expect(await gm.card("attack").locator(".lead b").first().innerText()).toBe(name);
  expect(await gm.rows(name).first().locator(".name").innerText()).toBe(name);
});
