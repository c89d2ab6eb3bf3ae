import { describe, expect, test } from "vitest";
import { eventually, tables } from "../support/client.js";
import { startFight } from "../support/hangar.js";

const joinTable = tables();
const NAMES = { d6: ["Gray", "Vega"], cdg: ["Ortega", "Soto"] };

/** Runs what a module would, and waits for the table. */
async function asModule(client, script, argument) {
  await client.page.evaluate(`(async () => void (await (${script})(${JSON.stringify(argument)})))()`);
  await client.table.settled();
}

const record = (client, ...hooks) =>
  client.page.evaluate((names) => {
    globalThis.fired = [];
    for (const name of names)
      Hooks.on(name, (combat, data) => globalThis.fired.push([name, combat.round, data.round].join(" ").trim()));
  }, hooks);
const fired = (client) => client.page.evaluate(() => globalThis.fired);

/** What Foundry and modules read of the combat. */
const foundrysView = (client) =>
  client.page.evaluate(() => {
    const { id, round, combatant, turns } = game.combat;
    return {
      id,
      round,
      turn: combatant?.name,
      turns: turns.map((each) => [each.name, each.initiative, each.defeated]),
    };
  });
const combats = (client) => client.page.evaluate(() => game.combats.size);
const lastNotice = (client) => client.page.locator(".notification").last().innerText();

describe.each([
  ["d6", ""],
  ["cdg", " @exhaustive"],
])("%s%s", (world) => {
  test.each([
    ["the tracker", (gm) => gm.click("[data-action=asaltoEndCombat]")],
    ["Foundry's header @exhaustive", (gm) => gm.click("[data-action=endCombat]")],
    ["endCombat() @exhaustive", (gm) => asModule(gm, () => game.combat.endCombat())],
    ["delete() @exhaustive", (gm) => asModule(gm, () => game.combat.delete())],
  ])("ending a combat from %s deletes it, and undo brings it back", async (_, end) => {
    const [gm, player] = await joinTable(world, "gm", "player");
    await gm.click("[data-action=asaltoStartCombat]");
    await gm.click("[data-action=asaltoNextTurn]");
    const before = [await foundrysView(gm), await gm.order()];
    await record(player, "deleteCombat");
    await end(gm);
    expect([await combats(player), (await fired(player)).length]).toEqual([0, 1]);
    await gm.page.reload();
    await gm.click(gm.card("endCombat").locator("[data-action=asaltoUndo]"));
    await eventually(async () => [await foundrysView(player), await gm.order()]).toEqual(before);
  });

  test("initiative before the start begins nothing, and the turn's hooks fire once, before the write", async () => {
    const [gm, player] = await joinTable(world, "gm", "player");
    await asModule(gm, () => game.combat.rollInitiative([game.combat.turns[0].id]));
    expect([(await foundrysView(gm)).round, await gm.cards.count()]).toEqual([0, 0]);
    expect(await lastNotice(gm)).toMatch(/when the combat starts/);

    for (const client of [gm, player]) await record(client, "combatStart", "combatTurn", "combatRound");
    await asModule(gm, () => game.combat.startCombat());
    await asModule(gm, () => game.combat.nextTurn());
    await asModule(gm, () => game.combat.nextRound());
    await asModule(gm, () => game.combat.previousRound());
    expect(await fired(gm)).toEqual(["combatStart 0 1", "combatTurn 1 1", "combatRound 1 2", "combatRound 2 1"]);
    expect(await fired(player)).toEqual([]);
  });

  test("marking a combatant as defeated counts, and so does undoing it", async () => {
    const [gm] = await joinTable(world, "gm");
    await gm.click("[data-action=asaltoStartCombat]");
    const before = await foundrysView(gm);
    await asModule(gm, () => game.combat.combatant.update({ defeated: true }));
    const after = await foundrysView(gm);
    expect(await gm.icons(before.turn)).toContain("dead");
    expect(after.turns.filter(([, , defeated]) => defeated).map(([name]) => name)).toEqual([before.turn]);
    expect((await gm.order()).find((row) => row.startsWith("*"))).toContain(after.turn);
    await gm.click(gm.card("status").locator("[data-action=asaltoUndo]"));
    await eventually(() => foundrysView(gm)).toEqual(before);

    // A script that reads the combat as soon as its action returns finds it in step.
    const turnAfterDeath = await gm.page.evaluate(async () => {
      await game.asalto.act({
        do: "status",
        by: game.combat.combatant.actor.uuid,
        status: "dead",
        active: true,
        force: true,
      });
      return game.combat.combatant.name;
    });
    expect(turnAfterDeath).toBe(after.turn);
    await gm.click(gm.card("status").locator("[data-action=asaltoUndo]"));

    const row = gm.rows(NAMES[world][1]).first();
    await gm.click(row.locator(".manage summary"));
    await gm.click(row.locator("[data-action=toggleDefeated]"));
    expect(await gm.icons(NAMES[world][1])).toContain("dead");
    expect(await gm.cards.and(gm.page.locator("[data-do=status].done")).count()).toBe(1);
  });
});

test("the bare intent keeps the encounter, and the next fight after a real end starts empty @exhaustive", async () => {
  const [gm] = await joinTable("d6", "gm");
  await startFight(gm);
  await gm.play({ do: "endCombat" });
  expect([await combats(gm), (await foundrysView(gm)).round]).toEqual([1, 0]);
  await startFight(gm);
  await gm.click("[data-action=asaltoEndCombat]");
  await gm.onToken("Roca", "In combat");
  expect((await foundrysView(gm)).turns).toEqual([["Roca", null, false]]);

  // Whoever has been deleted since does not come back, and the new encounter stays in view.
  await asModule(gm, () => canvas.scene.tokens.find(({ name }) => name === "Vega").delete());
  await gm.click(gm.card("endCombat").locator("[data-action=asaltoUndo]"));
  expect(
    await gm.page.evaluate(() => game.combats.map(({ active, round, turns }) => [active, round, turns.length])),
  ).toEqual([
    [true, 0, 1],
    [false, 1, 4],
  ]);
});

test("a write that the rules can't follow is refused with its reason, and changes nothing @exhaustive", async () => {
  const [gm, player] = await joinTable("d6", "gm", "player");
  await startFight(gm);
  const before = [await foundrysView(gm), await gm.order()];
  for (const [client, script, reason] of [
    [gm, () => game.combat.update({ turn: 3 }), /nextTurn/],
    [player, () => game.combat.update({ round: 2, turn: 0 }), /nextTurn/],
    [gm, () => game.combat.resetAll(), /Initiative comes from the rules/],
    [
      gm,
      () => game.combat.update({ combatants: [{ _id: game.combat.turns[2].id, initiative: 40 }] }),
      /Initiative comes/,
    ],
    [gm, () => game.combat.update({ combatants: [{ _id: game.combat.turns[2].id, defeated: true }] }), /own update/],
    [player, () => game.combat.setInitiative(game.combat.turns[0].id, 1), /Initiative comes/],
    [gm, () => game.combat.rollInitiative([game.combat.turns[0].id]), /Initiative comes/],
    [gm, () => game.combat.turns[1].update({ name: "Boss" }), /token/],
    [gm, () => game.combat.createEmbeddedDocuments("Combatant", [{ name: "Lair", initiative: 20 }]), /Only characters/],
    [player, () => game.combat.endCombat(), /GM/],
  ]) {
    await client.page.evaluate(() => document.querySelector("#notifications")?.replaceChildren());
    await asModule(client, script);
    expect(await lastNotice(client), String(script)).toMatch(reason);
    expect([await foundrysView(gm), await gm.order()], String(script)).toEqual(before);
  }
  await asModule(gm, () => game.combat.update({ turn: game.combat.turn, "flags.world.seen": true }));
  expect(await gm.page.evaluate(() => game.combat.getFlag("world", "seen"))).toBe(true);
});

test("a combat that is created under way, with initiatives, starts from nothing and says so", async () => {
  const [gm] = await joinTable("d6", "gm");
  await asModule(gm, async () => {
    await game.combat.delete();
    const [gray, marta] = game.actors.contents;
    const combat = await Combat.create({ round: 2, turn: 0, combatants: [{ actorId: gray.id, initiative: 9 }] });
    await combat.createEmbeddedDocuments("Combatant", [{ actorId: marta.id, initiative: 7 }]);
  });
  const { round, turns } = await foundrysView(gm);
  expect([round, turns.map(([, initiative]) => initiative)]).toEqual([0, [null, null]]);
  expect(await gm.page.locator("#notifications").innerText()).toMatch(/nextTurn[^]*Initiative comes/);
});

test("the tracker keeps Foundry's header, and its rows keep Foundry's controls", async () => {
  const [gm, player] = await joinTable("d6", "gm", "player");
  await startFight(gm);
  await gm.click("[data-action=createCombat]");
  expect(await gm.order()).toEqual([]);
  await gm.click(gm.tracker.getByRole("button", { name: "Encounter 1" }));
  expect(await gm.round()).toBe("Round 1");
  expect(await gm.tracker.locator("[data-action=trackerSettings]").isVisible()).toBe(true);

  const marked = (client, mark) => client.page.locator(`.map-token.${mark}`).allInnerTexts();
  const controlled = () => gm.page.evaluate(() => canvas.tokens.controlled.map(({ name }) => name));
  await gm.rows("Roca").hover();
  expect(await marked(gm, "is-hovered")).toEqual([expect.stringContaining("Roca")]);
  await gm.click(gm.rows("Roca").locator(".gauge summary").first());
  expect(await controlled()).toEqual([]);
  await gm.click(gm.rows("Marta").locator("> img"));
  expect(await controlled()).toEqual(["Marta"]);
  await player.click(player.rows("Roca").locator(".manage summary"));
  for (const [action, mark] of [
    ["pingCombatant", "is-pinged"],
    ["panToCombatant", "is-panned"],
  ]) {
    await player.rows("Roca").locator(`[data-action=${action}]`).click();
    expect(await marked(player, mark)).toEqual([expect.stringContaining("Roca")]);
  }
  expect(await player.tracker.locator("[data-action=toggleDefeated]").count()).toBe(0);

  await gm.click(gm.rows("Sultán").locator("> img"), { button: "right" });
  expect(await gm.page.getByRole("menuitem").allInnerTexts()).toEqual(["Remove from the combat"]);
  await gm.click(gm.page.getByRole("menuitem"));
  expect(await gm.rows("Sultán").count()).toBe(0);
  for (const text of await gm.tracker.locator("footer button").allInnerTexts()) expect(text).toMatch(/\p{L}/u);
});

test("guards of one name are numbered alike for everybody, with no gap for a hidden one @exhaustive", async () => {
  const [gm, player] = await joinTable("d6", "gm", "player");
  await asModule(gm, async () => {
    const actorId = game.actors.find(({ name }) => name === "Guardia").id;
    const data = Array.from({ length: 10 }, (_, at) => ({ name: "Guard", actorId, x: at * 100, hidden: at === 3 }));
    const tokens = await canvas.scene.createEmbeddedDocuments("Token", data);
    await game.combat.createEmbeddedDocuments(
      "Combatant",
      tokens.map(({ id, hidden }) => ({ actorId, tokenId: id, sceneId: canvas.scene.id, hidden })),
    );
  });
  const names = async (client) => {
    await client.click(client.tracker.locator("[data-action=asaltoToggleCrowd]").first());
    await eventually(() => client.rows("Guard").count()).toBeGreaterThan(8);
    return client.rows("Guard").locator(".name").allInnerTexts();
  };
  await gm.table.settled();
  const numbered = [1, 2, 3, 4, 5, 6, 7, 8, 9].map((number) => `Guard ${number}`);
  expect([await names(player), await names(gm)]).toEqual([
    ["Guard\n×9", ...numbered],
    expect.arrayContaining(numbered),
  ]);
});

test("a card left open outlives the encounter that a second GM ends, and older cards still undo @exhaustive", async () => {
  const [gm, other, player] = await joinTable("d6", "gm", "gm2", "player");
  await startFight(gm);
  await gm.configureToken("Roca", { hidden: true });
  await gm.loadDice([5, 5, 5], [5, 5, 4], [4, 4, 3]);
  const shot = await gm.play({ do: "attack", by: "Roca", at: "Gray", with: "pistol", force: true });
  await other.click("[data-action=asaltoEndCombat]");
  await other.click(other.prompt.locator("[data-action=leave]"));
  await eventually(() => combats(player)).toBe(0);
  await player.loadDice([6, 5, 5, 5, 5]);
  await player.click(player.message(shot).locator("[data-option=dodge]"));
  await eventually(() => player.message(shot).locator(".question").count()).toBe(0);

  await gm.click(gm.card("endCombat").locator("[data-action=asaltoUndo]"));
  await eventually(() => player.order()).toEqual(["(Gray 16)", "*Vega 12", "Marta 9", "Sultán 8", "Gray 6", "Vega 2"]);
  await gm.click("[data-action=asaltoEndCombat]");
  await gm.click(gm.card("round").locator("[data-action=asaltoUndo]"));
  await gm.click(gm.prompt.locator("[data-action=yes]"));
  await eventually(async () => (await gm.item("Roca", "pistol")).ammo).toBe(16);
  expect(await combats(player), "an ended combat stays ended").toBe(0);
});
