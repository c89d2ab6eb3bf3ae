import { expect, test } from "vitest";
import { startFight, trigger } from "../support/hangar.js";
import { eventually, tables } from "../support/client.js";

const joinTable = tables();

test.each(["blind", "private"])("a %s total defence shows in no card, status or dialog of others", async (mode) => {
  const [gm, player, other] = await joinTable("d6", "gm", "player", "player2");
  await startFight(gm);
  await player.chooseMode(mode);
  // A blind roll is thrown by the referee.
  await (mode === "blind" ? gm : player).loadDice([6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 5, 5, 5, 5]);
  await player.act({ do: "defend", by: await player.uuid("Gray") }, { decline: true });
  await eventually(() => gm.readable()).toMatch(/\b88\b[\s\S]*\b99\b|\b99\b[\s\S]*\b88\b/);

  await other.target("Gray");
  await other.openSheet("Marta");
  await other.click(trigger(other));
  expect(await other.readable()).not.toMatch(/\b(88|99)\b/);
  await other.loadDice([4, 4, 4]);
  await other.confirm();
  await other.click(other.card("attack").locator("[data-topic=points] button").last());
  await other.card("attack").getByText("Miss").waitFor();
  expect(await other.readable()).not.toMatch(/\b(87|88|99)\b/);
  expect(await other.card("defend").count()).toBe(0);
  expect(/\b(88|99)\b/.test(await player.readable())).toBe(mode === "private");
});

test("a secret attack asks its victim without telling the roll, and a hidden enemy is nobody", async () => {
  const [gm, player] = await joinTable("d6", "gm", "player");
  await gm.click(gm.rows("Roca").locator(".manage summary"));
  await gm.click(gm.rows("Roca").locator("[data-action=asaltoToggleHidden]"));
  await gm.click("[data-action=asaltoStartCombat]");
  await player.card("round").waitFor();
  await gm.chooseMode("private");
  await gm.loadDice([6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 6, 5, 5, 5]);
  await gm.act({ do: "attack", by: await gm.uuid("Roca"), at: await gm.uuid("Gray"), with: "pistol" });
  await player.cards.last().locator("[data-option=take]").waitFor();
  expect(await gm.readable()).toMatch(/\b83\b/);
  expect(await player.readable()).not.toMatch(/Roca|\b83\b/);
});

test("with Dice So Nice the outcome shows after the dice land, and anyway if they never do", async () => {
  const [gm] = await joinTable("d6", "gm");
  await gm.page.evaluate(() => {
    globalThis.throws = [];
    game.dice3d = { show: ({ throws: [{ dice }] }) => new Promise((land) => globalThis.throws.push({ dice, land })) };
  });
  const check = async () => {
    await gm.loadDice([2, 3, 4]);
    await gm.act({ do: "check", by: await gm.uuid("Vega"), skill: "perception", difficulty: 5 });
    await gm.card("check").getByText("The dice are rolling").waitFor();
    expect(await gm.card("check").locator(".total, .outcome").count()).toBe(0);
  };
  await check();
  expect(await gm.page.evaluate(() => globalThis.throws.map(({ dice }) => dice.map(({ result }) => result)))).toEqual([
    [2, 3, 4],
  ]);
  await gm.page.evaluate(() => globalThis.throws[0].land());
  await gm.card("check").locator(".outcome").waitFor();
  await check();
  await gm.card("check").locator(".outcome").waitFor();
});
