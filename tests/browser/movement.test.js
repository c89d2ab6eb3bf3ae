import { expect, test } from "vitest";
import { d6 } from "../../practice/worlds/index.ts";
import { eventually, tables } from "../support/client.js";
import { startFight } from "../support/hangar.js";
import { warningsOf } from "../support/tokens.js";

const joinTable = tables();

const metres = (client) => client.tracker.locator(".slot.present .metres").innerText();
const moved = async (client, name) => {
  const who = await client.uuid(name);
  return client.page.evaluate(
    (id) => game.asalto.state(id).combat.round.entries.find((each) => each.who === id).extra.moved ?? 0,
    who,
  );
};

async function press(client, key) {
  await client.page.keyboard.press(key);
  await client.table.settled();
}

/** Moves a token by a script, through the corners of some squares. */
async function walk(client, name, path, options) {
  await client.page.evaluate(
    ([n, squares, how]) =>
      canvas.scene.tokens
        .find((token) => token.name === n)
        .move(
          squares.map(({ at: [x, y], ...rest }) => ({ x: 100 * x, y: 100 * y, ...rest })),
          how,
        ),
    [name, path, options],
  );
  await client.table.settled();
}

test("the ruler prices a move, a free one draws no card, arrow keys count, and Ctrl+Z gives it all back", async () => {
  const [gm, player] = await joinTable("d6", "gm", "player");
  await startFight(gm);
  await eventually(() => metres(player)).toContain("5 m free · 10 m for an action · 40 m with a roll");
  const [cards, order] = [await player.cards.count(), await player.order()];

  await player.token("Gray").hover();
  await player.page.mouse.down();
  const colours = new Set();
  for (const [square, words] of [
    [[3, 9], "4 m · free"],
    [[1, 9], "8 m · an action"],
    [[13, 9], "16 m · a Running roll"],
    [[0, 0], "too far"],
    [[3, 9], "too far"],
  ]) {
    if (square[1] === 0) await press(player, "f");
    await player.page.mouse.move(...(await player.square(square)), { steps: 2 });
    await eventually(() => player.page.locator(".map-ruler-label").innerText()).toContain(words);
    colours.add(await player.page.locator(".map-ruler line").last().getAttribute("stroke"));
    if (square[1] === 0) break;
  }
  expect(colours.size).toBe(4);
  await player.page.mouse.up();
  await eventually(() => warningsOf(player)).toEqual([expect.stringMatching(/^Gray can move 40 m more this round/)]);
  expect(await gm.squareOf("Gray")).toEqual([5, 9]);

  await player.dragToken("Gray", [3, 9]);
  await eventually(() => metres(player)).toContain("1 m free · 6 m for an action");
  expect([await player.cards.count(), await player.order()]).toEqual([cards, order]);
  await press(player, "ArrowLeft");
  await eventually(() => player.card("move").innerText()).toContain("Gray moves 2 m");
  expect(await player.order()).not.toEqual(order);

  await press(player, "Control+z");
  await eventually(() => player.order()).toEqual(order);
  await press(player, "Control+z");
  expect([await moved(gm, "Gray"), await gm.squareOf("Gray")]).toEqual([0, [5, 9]]);
});

test("a failed run stops the token, and a GM's drag counts only on that character's turn @exhaustive", async () => {
  const [gm, player] = await joinTable("d6", "gm", "player");
  await startFight(gm);
  await gm.dragToken("Vega", [12, 4]);
  expect([await moved(gm, "Vega"), await gm.squareOf("Vega")]).toEqual([0, [12, 4]]);

  await gm.loadDice([2, 1, 1], [6, 1]);
  await player.dragToken("Gray", [13, 9]);
  await eventually(() => player.squareOf("Gray")).toEqual([10, 9]);
  await player.choose("move", "1");
  await eventually(() => player.squareOf("Gray")).toEqual([13, 9]);
  expect(await player.icons("Gray")).toEqual(["ran"]);
  await gm.click(gm.card("move").locator("[data-action=asaltoUndo]"));
  await eventually(() => player.squareOf("Gray")).toEqual([5, 9]);

  await gm.play({ do: "status", by: "Gray", status: "surprised", active: true, force: true });
  await player.dragToken("Gray", [4, 9]);
  expect([await player.squareOf("Gray"), (await warningsOf(player)).length]).toEqual([[5, 9], 1]);
});

test("a run that stops between two pixels is undone, on a coarse map too @exhaustive", async () => {
  const [gm] = await joinTable("d6", "gm");
  await startFight(gm);
  await gm.loadDice([2, 1, 1]);
  await gm.dragToken("Gray", [12, 12]);
  await gm.choose("move", "0");
  expect(await moved(gm, "Gray")).toBe(10);
  await gm.click(gm.card("move").locator("[data-action=asaltoUndo]"));
  await eventually(() => gm.squareOf("Gray")).toEqual([5, 9]);

  await gm.page.evaluate(async () => void (await canvas.scene.update({ "grid.distance": 50 })));
  const id = await gm.play({ do: "move", by: "Gray", to: [280.24, 480.24], placed: true });
  expect(await gm.squareOf("Gray")).not.toEqual([5, 9]);
  await gm.page.evaluate((card) => game.asalto.undo(card), id);
  await eventually(() => gm.squareOf("Gray")).toEqual([5, 9]);
});

test("a GM is asked before a move that can't be paid for, and keys that outrun the referee are put back @exhaustive", async () => {
  const [gm, player] = await joinTable("cdg", "gm", "player");
  await gm.click("[data-action=asaltoStartCombat]");
  await gm.dragToken("Lenz", [9, 0]);
  await gm.click(gm.prompt.locator("[data-action=yes]"));
  await eventually(() => moved(gm, "Lenz")).toBe(55);

  await gm.play({ do: "pass", by: "Adler" });
  // The player's page doesn't hear of the referee's count in time.
  await player.page.evaluate(() => (CONFIG.Token.documentClass.prototype._preUpdateMovement = () => true));
  await walk(player, "Adler", [{ at: [6, 9] }]);
  await walk(player, "Adler", [{ at: [6, 8] }]);
  await eventually(() => player.squareOf("Adler")).toEqual([6, 9]);
  expect(await player.card("move").innerText()).toContain("no action left");
});

test("Ctrl+Z, a teleport and the later parts of one move draw no more covering fire @exhaustive", async () => {
  const [gm] = await joinTable("d6", "gm");
  await gm.loadDice([2, 1, 1]);
  await gm.play({ do: "coveringFire", by: "Gray", with: "smg", point: [5, 9], radius: 3 }, { decline: true });
  const crossings = () =>
    gm.page.evaluate(
      () =>
        game.messages.filter(
          ({ system }) => system.status === "done" && system.trace.some(({ text }) => text?.key === "d6.note.cross"),
        ).length,
    );

  await walk(gm, "Vega", [{ at: [2, 4], checkpoint: true }, { at: [0, 4] }]);
  expect(await crossings()).toBe(1);
  await press(gm, "Control+z");
  expect([await crossings(), await gm.squareOf("Vega")]).toEqual([0, [4, 4]]);
  await walk(gm, "Vega", [{ at: [0, 4], action: "blink" }]);
  await walk(gm, "Vega", [{ at: [4, 4] }], { method: "paste" });
  expect(await crossings()).toBe(0);
});

test("a player can't take a move back after shooting from there @exhaustive", async () => {
  const [gm, player] = await joinTable("d6", "gm", "player");
  await startFight(gm);
  await player.dragToken("Gray", [4, 9]);
  await player.play({ do: "aim", by: "Gray", at: "Vega" });
  await press(player, "Control+z");
  expect([await player.squareOf("Gray"), await warningsOf(player)]).toEqual([
    [4, 9],
    [expect.stringContaining("after another action")],
  ]);
});

test("with no GM online moves are counted, and Ctrl+Z withdraws one @exhaustive", async () => {
  const [gm, player] = await joinTable("d6", "gm", "player");
  await startFight(gm);
  await gm.page.close();
  await eventually(() => player.page.evaluate(() => !game.users.activeGM)).toBe(true);
  await player.dragToken("Gray", [4, 9]);
  await player.dragToken("Gray", [3, 9]);
  await eventually(() => metres(player)).toContain("1 m free");
  await press(player, "Control+z");
  await eventually(() => metres(player)).toContain("3 m free");
  const back = await player.table.client("gm");
  await eventually(() => moved(back, "Gray")).toBe(2);
});

test("occupants stay with their vehicle round a corner and at the map's edge, and a dragged one gets out @exhaustive", async () => {
  const [gm] = await joinTable("warehouse", "gm");
  await gm.play({ do: "board", by: "Marta", vehicle: await gm.uuid("Coche") });
  expect(await gm.squareOf("Marta")).toEqual([10, 12]);
  await walk(gm, "Coche", [{ at: [13, 12] }, { at: [13, 0] }, { at: [0, 0] }]);
  expect(await gm.squareOf("Marta")).toEqual([1, 0]);
  await press(gm, "Control+z");
  await press(gm, "Control+z");
  expect([await gm.squareOf("Coche"), await gm.icons("Marta")]).toEqual([
    [11, 12],
    ["aboard", "inCover"],
  ]);
  await gm.dragToken("Marta", [2, 12]);
  await eventually(() => gm.icons("Marta")).toEqual([]);
});

test("a scene whose unit is no length counts nothing and says so once, and a token off the map breaks nothing @exhaustive", async () => {
  const world = structuredClone(d6);
  world.scenes[0].grid.units = "zonas";
  const [gm, player] = await joinTable(world, "gm", "player");
  await startFight(gm);
  await player.dragToken("Gray", [0, 0]);
  await player.dragToken("Gray", [13, 13]);
  expect([await moved(gm, "Gray"), await warningsOf(player)]).toEqual([0, [expect.stringContaining("“zonas”")]]);

  await gm.page.evaluate(() => canvas.scene.update({ "grid.units": "m" }));
  await walk(gm, "Vega", [{ at: [-3, 13] }]);
  await gm.play({ do: "attack", by: "Gray", at: "Vega", with: "revolver" }, { decline: true });
});
