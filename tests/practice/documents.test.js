import { expect, test } from "vitest";
import { GUESSES } from "../../practice/common/guesses.ts";
import { tinyTable } from "./tiny-table.js";

const refuses = (page, work, problem) => expect(page.evaluate(work)).rejects.toThrow(problem);

test("a player writes only what Foundry would let them", async () => {
  const table = await tinyTable();
  const player = await table.join({ user: "player" });
  for (const forbidden of [
    () => game.actors.contents[1].update({ "system.health": 1 }),
    () => game.actors.contents[0].update({ "ownership.default": 3 }),
    () => canvas.tokens.placeables[1].actor.update({ "system.health": 1 }),
    () => canvas.tokens.placeables[1].actor.items.contents[0].delete(),
    () => game.combat.update({ "system.spent": 1 }),
    () => game.combat.update({ combatants: [{ _id: game.combat.turns[1].id, initiative: 1 }] }),
    () => game.combat.turns[1].update({ initiative: 1 }),
    () => ChatMessage.create({ author: game.users.contents[0].id }),
    () => Actor.create({ name: "Mine", type: "hero" }),
    () => game.settings.set("tiny", "gritty", true),
    () => game.time.advance(5),
  ])
    await refuses(player, forbidden, "lacks permission");
  expect(table.writes).toBe(0);
  await player.evaluate(async () => {
    await game.actors.contents[0].update({ "system.health": 1 });
    await game.combat.update({ turn: 1 });
    await (await ChatMessage.create({ content: "Hello" })).delete();
  });
  expect(table.writes).toBe(4);
});

test("what Foundry would reshape in silence is refused, as is any API that the table lacks", async () => {
  const table = await tinyTable();
  const gm = await table.join();
  await gm.evaluate(() => void (globalThis.change = (changes) => game.actors.contents[0].update(changes)));
  await refuses(gm, `change({ "system.helth": 1 })`, "Actor.system.helth is not in the schema");
  await refuses(gm, `change({ "system.wounds": [{ plaice: "arm" }] })`, "wounds[0].plaice is not in the schema");
  await refuses(gm, `change({ "system.notes": { "Actor.x": 1 } })`, "dotted key");
  await refuses(gm, `change({ "system.notes.-=x": null })`, "special key");
  await refuses(gm, `change({ "system.notes.x": new Set() })`, "JSON");
  await refuses(gm, `change({ "system.wounds.0.depth": 2 })`, "must be an array");
  await refuses(gm, `change({ "system.health": -1 })`, "at least 0");
  await refuses(gm, `change({ "system.health": 1.5 })`, "integer");
  await refuses(gm, () => Actor.create({ name: "X", type: "villain" }), 'no Actor type "villain"');
  await refuses(gm, () => ChatMessage.create({ _id: "short" }, { keepId: true }), "16 letters");
  for (const path of ["game.socket", "foundry.utils.mergeObject", "CONFIG.Dice", "ui.hotbar", "canvas.grid.size"]) {
    await refuses(gm, path, `does not have ${path}`);
  }
  expect(await gm.evaluate("game.dice3d")).toBeUndefined();
  expect(table.writes).toBe(0);
});

test("unlinked tokens keep their own data, items and effects, on every client and after a reload", async () => {
  const table = await tinyTable({ routePrefix: "vtt", generation: 14 });
  const [gm, player] = [await table.join(), await table.join({ user: "player" })];
  await gm.evaluate(async () => {
    const [, north, south] = canvas.tokens.placeables.map(({ actor }) => actor);
    await north.update({ "system.health": 3 });
    await north.items.contents[0].update({ "system.bullets": 2 });
    await north.toggleStatusEffect("prone");
    await south.items.contents[0].delete();
    await game.actors.contents[1].update({ "system.health": 8 });
  });
  await gm.reload();
  await table.settled();
  const guards = () =>
    [...canvas.tokens.placeables.slice(1).map(({ actor }) => actor), game.actors.contents[1]].map((actor) => [
      fromUuidSync(actor.uuid) === actor && actor.uuid.replaceAll("0", ""),
      actor.system.health,
      actor.system.bullets,
      ...actor.statuses,
    ]);
  for (const page of [gm, player]) {
    expect(await page.evaluate(guards)).toEqual([
      ["Scene.scene.Token.North.Actor.Guard", 3, 2, "prone"],
      ["Scene.scene.Token.South.Actor.Guard", 8, 0],
      ["Actor.Guard", 8, 6],
    ]);
  }
  expect(await player.evaluate("seen")).toEqual(["init", "i18nInit", "setup", "ready", "updateActor", "updateActor"]);
  expect(table.errors).toEqual([]);
});

test("one update writes a combat and its combatants, and a newcomer does not take the turn", async () => {
  const table = await tinyTable();
  const gm = await table.join();
  await gm.evaluate(() =>
    game.combat.update({
      round: 2,
      system: { spent: 1 },
      combatants: [{ _id: game.combat.turns[1].id, initiative: 20 }],
    }),
  );
  expect(table.writes).toBe(1);
  await gm.evaluate(() => game.combat.createEmbeddedDocuments("Combatant", [{ name: "Late", initiative: 30 }]));
  await table.settled();
  expect(await gm.locator("#combat li").allTextContents()).toEqual(["Late", "North", "Ana"]);
  expect(await gm.evaluate(() => [game.combat.combatant.name, game.combat.system.spent])).toEqual(["North", 1]);
});

test("loaded dice come first, and a six explodes", async () => {
  const gm = await (await tinyTable()).join();
  const roll = await gm.evaluate(async () => {
    globalThis.practice.loadDice([6, 2, 6, 4]);
    const { total, dice } = await new Roll("1d6x6 + 2d6 - 1").evaluate();
    return [total, dice.map(({ results }) => results.map(({ result }) => result))];
  });
  expect(roll).toEqual([
    17,
    [
      [6, 2],
      [6, 4],
    ],
  ]);
});

test.each([
  [{}, true],
  ["flipped", false],
])("every guess is a switch: %j", async (guesses, expected) => {
  const table = await tinyTable({ guesses, generation: 14 });
  const [gm, player] = [await table.join(), await table.join({ user: "player" })];
  const ofGM = await gm.evaluate(async () => {
    const [ana, north] = canvas.tokens.placeables;
    const whisper = await ChatMessage.create({ whisper: [game.user.id] });
    const duplicate = await ChatMessage.create(whisper.toObject(), { keepId: true }).catch(() => "refused");
    const unchanged = await ana.actor.update({ "system.health": 10 });
    await ana.actor.update({ "system.health": 9 });
    let updatesSkipMigration = true;
    CONFIG.Actor.dataModels.hero.migrateData = (source) => {
      if (source.notes && !source.health) updatesSkipMigration = false;
      return source;
    };
    await ana.actor.update({ "system.notes.seen": true });
    await north.actor.update({ name: "Hurt" });
    await north.document.delete();
    const answer = foundry.applications.api.DialogV2.confirm({});
    await globalThis.practice.settle();
    document.querySelector("dialog [data-action=close]").click();
    const sheet = await ana.actor.sheet.render({ force: true });
    let submitted;
    sheet._processSubmitData = (event, form, data) => (submitted = data);
    sheet.element.querySelector("[name=name]").dispatchEvent(new Event("change", { bubbles: true }));
    const revealed = await ChatMessage.create({});
    for (const visible of [false, true]) {
      Object.defineProperty(revealed, "visible", { value: visible, configurable: true });
      await revealed.update({ content: String(visible) });
      await globalThis.practice.settle();
    }
    const revealedMessageIsPosted = !!document.querySelector(`[data-message-id="${revealed.id}"]`);
    const dated = await ChatMessage.create({ timestamp: 1 });
    for (const message of [revealed, dated]) await message.delete();
    return {
      serverStampsMessages: dated.timestamp !== 1,
      revealedMessageIsPosted,
      unchangedUpdateIsSilent: unchanged === undefined,
      updatesSkipMigration,
      duplicateIdIsRejected: duplicate === "refused",
      deletedTokenLeavesCombat: game.combat.combatants.size === 1,
      deltaSkipsTokenHook: !globalThis.seen.includes("updateToken"),
      changeSubmitsEveryInput: "system" in submitted,
      closedDialogGivesNull: (await answer) === null,
    };
  });
  await table.settled();
  const ofPlayer = await player.evaluate(async () => ({
    everyClientGetsWhispers: game.messages.size === 1,
    blindNeedsRolls: (await ChatMessage.create({ blind: true, whisper: [game.users.activeGM.id] })).isContentVisible,
    ownersWriteCombatantSystem: await game.combat.turns[0].update({ "system.x": 1 }).then(Boolean, () => false),
  }));
  expect({ ...ofGM, ...ofPlayer }).toEqual(Object.fromEntries(Object.keys(GUESSES).map((name) => [name, expected])));
});
