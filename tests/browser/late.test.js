import { expect, test } from "vitest";
import { OPENING, startFight } from "../support/hangar.js";
import { eventually, tables } from "../support/client.js";
import { freeze } from "../support/table.js";

const joinTable = tables();

const DECLINE = { decline: true };
const WOUNDING = [
  [3, 3, 3, 3, 3],
  [4, 4],
];

/** A hit whose card waits for the victim, however poor their chance to dodge. */
async function shoot(gm, by, at, weapon = "pistol") {
  await gm.askAbout("reflex", at);
  await gm.loadDice([5, 5, 5, 5, 5]);
  const card = await gm.play({ do: "attack", by, at, with: weapon });
  await gm.message(card).locator("[data-option=take]").waitFor();
  return card;
}

async function takeTheHit(gm, card) {
  await gm.loadDice(...WOUNDING);
  await gm.click(gm.message(card).locator("[data-option=take]"));
}

const ammo = async (client) => (await client.item("Gray", "revolver")).ammo;
const spent = async (client) => (await client.order()).filter((slot) => slot.startsWith("("));
const statusOf = (client, card) => client.page.evaluate((id) => game.messages.get(id).system.status, card);
const tracker = (gm, action) => gm.click(gm.tracker.locator(`[data-action=${action}]`).first());

test("a late answer and a correction leave alone all that came after, and outlive the weapon and the shooter", async () => {
  const [gm] = await joinTable("d6", "gm");
  const first = await shoot(gm, "Gray", "Vega", "revolver");
  await gm.play({ do: "defend", by: "Gray" }, DECLINE);
  await takeTheHit(gm, first);
  expect([await gm.icons("Gray"), await gm.icons("Vega")]).toEqual([["totalDefence"], ["wounded"]]);

  await gm.play({ do: "reload", by: "Gray", with: "revolver" }, DECLINE);
  await gm.play({ do: "aim", by: "Gray", at: "Roca" }, DECLINE);
  await gm.override(gm.message(first), "damage", 13);
  await eventually(() => gm.icons("Vega")).toEqual(["scratched"]);
  expect([await ammo(gm), await gm.icons("Gray")]).toEqual([6, ["aiming"]]);

  const second = await shoot(gm, "Gray", "Roca", "revolver");
  const { id } = await gm.item("Gray", "revolver");
  await gm.page.evaluate(
    (item) =>
      game.actors
        .find(({ name }) => name === "Gray")
        .items.get(item)
        .delete()
        .then(Boolean),
    id,
  );
  await takeTheHit(gm, second);
  expect(await gm.icons("Roca")).toEqual(["wounded"]);

  await gm.play({ do: "status", by: "Gray", status: "dead", active: true, force: true });
  await gm.override(gm.message(second), "damage", 20);
  await eventually(() => gm.icons("Roca")).toContain("incapacitated");
  expect(await gm.icons("Gray")).toContain("dead");
});

test("ending a turn, a round or a combat over open cards offers to settle them, and those left keep their round", async () => {
  const [gm] = await joinTable("d6", "gm");
  await startFight(gm);
  const [left, settled] = [await shoot(gm, "Gray", "Vega", "revolver"), await shoot(gm, "Gray", "Roca", "revolver")];
  const asked = async (action, title) => {
    await tracker(gm, action);
    expect(await gm.prompt.innerText()).toMatch(title);
  };

  await asked("asaltoNextTurn", /End the turn[\s\S]*Vega[\s\S]*Roca/);
  await gm.click(gm.prompt.locator("[data-action=close]"));
  await gm.prompt.waitFor({ state: "detached" });
  expect(await spent(gm)).toEqual(["(Gray 16)", "(Gray 6)"]);

  await asked("asaltoNextRound", /End the round/);
  await gm.loadDice(...OPENING);
  await gm.click(gm.prompt.locator("[data-action=leave]"));
  await eventually(() => gm.page.evaluate(() => game.combat.round)).toBe(2);
  await gm.loadDice([6, 6, 5, 6, 6, 5, 5]);
  await gm.click(gm.message(left).locator("[data-option=dodge]"));
  await eventually(() => statusOf(gm, left)).toBe("done");
  expect(await spent(gm)).toEqual([]);

  await asked("asaltoEndCombat", /End the combat[\s\S]*Roca/);
  await gm.loadDice(...WOUNDING);
  await gm.click(gm.prompt.locator("[data-action=settle]"));
  await eventually(() => gm.page.evaluate(() => game.combats.size)).toBe(0);
  expect([await statusOf(gm, settled), await gm.icons("Roca")]).toEqual(["done", ["wounded"]]);
});

test("a question is withdrawn with its reason, and follows whoever owns the character", async () => {
  const [gm, player] = await joinTable("d6", "gm", "player");
  await startFight(gm);
  const [first, second] = [await shoot(gm, "Gray", "Roca", "revolver"), await shoot(gm, "Marta", "Roca")];
  await gm.loadDice([6, 6, 5, 6, 6, 5, 5], ...WOUNDING);
  await gm.click(gm.message(first).locator("[data-option=dodge]"));
  await gm.message(second).getByText("withdrawn. Roca has no action left in that round").waitFor();
  expect(await gm.message(second).locator("[data-option=dodge]").count()).toBe(0);

  const third = await shoot(gm, "Gray", "Sultán", "revolver");
  const dodge = player.message(third).locator("[data-option=dodge]");
  expect(await dodge.count()).toBe(0);
  for (const count of [1, 0]) {
    await gm.pressInList("Hand Sultán to a player");
    await gm.click(gm.page.getByRole("menu").locator("button").first());
    await eventually(() => dodge.count()).toBe(count);
  }
});

test("deleting a running combat ends stances, aim, covering fire and holds, and a hold on the dead ends", async () => {
  const [gm] = await joinTable("d6", "gm");
  await startFight(gm);
  await gm.play({ do: "defend", by: "Vega" });
  await gm.play({ do: "aim", by: "Roca", at: "Gray" });
  await gm.play({ do: "coveringFire", by: "Gray", with: "smg", bullets: 6 }, DECLINE);
  await gm.loadDice([5, 5, 5, 5, 5]);
  await gm.play({ do: "grab", by: "Marta", at: "Sultán" }, DECLINE);
  const icons = async () => (await Promise.all(["Vega", "Roca", "Gray", "Marta"].map((name) => gm.icons(name)))).flat();
  expect(await icons()).toEqual(["totalDefence", "aiming", "covering", "holding"]);
  await gm.page.evaluate(() => game.combat.delete().then(Boolean));
  await eventually(icons).toEqual([]);

  await gm.loadDice([5, 5, 5, 5, 5]);
  await gm.play({ do: "grab", by: "Marta", at: "Sultán" }, DECLINE);
  expect(await icons()).toEqual(["holding"]);
  await gm.play({ do: "status", by: "Sultán", status: "dead", active: true, force: true });
  await eventually(icons).toEqual([]);
});

test("with an old encounter never ended, actions and Next turn belong to the new one", async () => {
  const [gm] = await joinTable("d6", "gm");
  await startFight(gm);
  await gm.click(gm.page.getByRole("button", { name: "New encounter" }));
  for (const name of ["Gray", "Marta"]) await gm.click(gm.listed(name).locator(".fa-crosshairs"));
  await gm.loadDice([4, 4, 4, 3], [3, 3, 3]);
  await tracker(gm, "asaltoStartCombat");
  await eventually(() => gm.order()).toEqual(["*Gray 15", "Marta 9", "Gray 5"]);
  await gm.play({ do: "aim", by: "Gray", at: "Marta" });
  await tracker(gm, "asaltoNextTurn");
  await eventually(() => gm.order()).toEqual(["(Gray 15)", "(Marta 9)", "*Gray 5"]);
  await gm.click(gm.page.getByRole("button", { name: "Encounter 1" }));
  await eventually(async () => (await gm.order())[0]).toBe("*Gray 16");
  expect(await spent(gm)).toEqual([]);
});

test.each(["gm", "gm2"])("%s takes over from a frozen GM, who then applies nothing twice @exhaustive", async (user) => {
  const [second, player, first] = await joinTable("d6", user, "player", "gm");
  await eventually(() => first.page.evaluate(() => game.settings.get("asalto", "referee"))).toMatch(/:/);
  await first.play({ do: "check", by: "Vega", skill: "perception" });
  const intent = { do: "attack", by: await player.uuid("Gray"), at: await player.uuid("Roca"), with: "revolver" };
  const wake = await freeze(first.page);
  await player.page.evaluate((what) => void game.asalto.act(what, { decline: true }), intent);
  await expect.poll(() => ammo(second), { timeout: 40_000 }).toBe(5);
  await wake();
  await first.play({ do: "check", by: "Vega", skill: "perception" });
  for (const client of [first, second, player]) expect(await ammo(client)).toBe(5);
  expect(await player.cards.evaluateAll((all) => all.map(({ dataset }) => dataset.do))).toEqual([
    "check",
    "attack",
    "check",
  ]);
});

test("`act` keeps few unused answers, and `answer` says that a card is gone", async () => {
  const [gm] = await joinTable("d6", "gm");
  const who = await gm.uuid("Vega");
  const answers = Array.from({ length: 500 }, (_, n) => ({ type: "choice", who, key: `none${n}`, option: "x" }));
  const stored = (card) => gm.page.evaluate((id) => game.messages.get(id).system.answers.map(({ key }) => key), card);
  const card = await gm.play({ do: "check", by: "Vega", skill: "perception" }, { answers });
  expect(await stored(card)).toEqual(["check.pool", "check"]);
  await gm.page.evaluate((id) => game.messages.get(id).delete().then(Boolean), card);
  expect(await gm.page.evaluate((id) => game.asalto.answer(id, []), card)).toMatchObject({ status: "discarded" });
});
