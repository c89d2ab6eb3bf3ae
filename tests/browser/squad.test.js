import { expect, test } from "vitest";
import { eventually, tables } from "../support/client.js";
import { startFight } from "../support/hangar.js";
import { closeGate, holdWrites } from "../support/held-writes.js";
import { nameOfFoe, playOutRound, seededSeat, skirmish } from "../support/skirmish.js";

const joinTable = tables();

const linesOn = (client) =>
  client
    .card("squad")
    .locator(".line > summary")
    .evaluateAll((all) => all.map(({ textContent }) => textContent.replace(/\s+/g, " ").trim()));
const previewOn = (gm) =>
  gm.squadWindow
    .locator(".lines li:not(.other)")
    .evaluateAll((rows) =>
      rows.map((row) =>
        [row.querySelector(".name"), ...[...row.querySelectorAll("select")].map((each) => each.selectedOptions[0])]
          .map(({ textContent }) => textContent.trim())
          .join(", "),
      ),
    );
const lineOf = (gm, name) =>
  gm.squadWindow.locator(".lines li", { has: gm.page.locator(".name", { hasText: name }) }).first();
const pick = (gm, name) => gm.click(gm.squadWindow.getByRole("button", { name }));
const stateOf = ({ page }) => page.evaluate(() => JSON.parse(JSON.stringify(game.asalto.state())));
const MISSES = Array(60).fill(60);

/** Comandos, in the order Soldado 01 to 03, Adler, 04 to 06, and then the other players. */
async function comandos(...more) {
  const [gm, ...others] = await joinTable(skirmish("cdg", 6), ...(more.length ? more : ["gm", "player"]));
  await gm.play({ do: "round" });
  await gm.loadDice(MISSES);
  return [gm, ...others];
}

test("an order waits for a player's turn, goes on by itself, and is undone by the line or whole", async () => {
  const [gm, player] = await comandos();
  const before = await stateOf(gm);
  await gm.openSquad();
  expect((await previewOn(gm)).slice(0, 2)).toEqual(["Soldado 01, Pistol, Adler", "Soldado 02, Pistol, Molina"]);
  expect(await gm.squadWindow.locator(".other").innerText()).toContain("Adler");
  expect(await lineOf(gm, "Soldado 01").locator(".chance").innerText()).toMatch(/^\d+%$/);
  await gm.loadDice([60, 10, 3], MISSES);
  await gm.giveOrder();
  await eventually(() => linesOn(player)).toEqual([
    "Soldado 01 → Adler Failure",
    "Soldado 02 → Molina Light wound",
    "Soldado 03 → Ruiz Failure",
  ]);
  await eventually(() => gm.card("squad").locator("footer").innerText()).toContain(
    "Actions left: 3. Waiting for Adler",
  );
  expect(await player.card("squad").innerText()).not.toMatch(/Actions left|Fire at will|Undo/);

  await player.click(player.turnButton("pass"));
  await eventually(async () => (await linesOn(player)).length).toBe(6);
  expect(await player.cards.evaluateAll((all) => all.map(({ dataset }) => dataset.do))).toEqual([
    "round",
    "pass",
    "squad",
  ]);

  const second = gm.card("squad").locator(".line").nth(1);
  await gm.click(second.locator("> summary"));
  await gm.click(second.locator("[data-action=asaltoUndo]"));
  await eventually(async () => (await linesOn(player))[1]).toBe("Soldado 02 → Molina Undone");
  expect((await gm.character("Molina")).life).toBe(60);
  await eventually(() => gm.order()).toContain("*Soldado 02 69");

  await gm.page.reload();
  await gm.table.settled();
  await eventually(async () => (await linesOn(gm)).length).toBe(6);
  await gm.click(gm.card("squad").locator("[data-action=asaltoUndoOrder]"));
  await eventually(async () => (await stateOf(gm)).characters).toEqual(before.characters);
  await eventually(async () => (await gm.order()).filter((slot) => slot.startsWith("("))).toEqual(["(Adler 66)"]);

  await gm.click(gm.page.locator("#chat .chat-message:visible .message-delete").last());
  expect(await gm.page.evaluate(() => game.messages.size)).toBe(2);
});

test("any line can be changed, or left to the GM, and the rest can be called off", async () => {
  const [gm] = await comandos("gm");
  await gm.openSquad();
  await pick(gm, "Concentrate fire");
  await gm.squadWindow.locator("[name=at]").selectOption({ label: "Soto" });
  await lineOf(gm, "Soldado 01").locator("[name=target]").selectOption({ label: "Ruiz" });
  await lineOf(gm, "Soldado 02").locator("[name=action]").selectOption({ label: "Aim" });
  await lineOf(gm, "Soldado 05").locator("[name=action]").selectOption({ label: "I will play it" });
  const odds = () => lineOf(gm, "Soldado 03").locator(".chance").innerText();
  const inTheOpen = await odds();
  await gm.click(lineOf(gm, "Soldado 03").locator("[data-action=editLine]"));
  await gm.dialog.locator("[data-field^=cover]").selectOption({ index: 1 });
  await gm.confirm();
  await eventually(odds).not.toBe(inTheOpen);
  expect((await previewOn(gm)).slice(0, 5)).toEqual([
    "Soldado 01, Pistol, Ruiz",
    "Soldado 02, Aim, Soto",
    "Soldado 03, Pistol, Soto",
    "Soldado 04, Pistol, Soto",
    "Soldado 05, I will play it",
  ]);
  await gm.giveOrder();
  await gm.play({ do: "pass", by: "Adler" });
  await eventually(() => gm.card("squad").locator("footer").innerText()).toContain("Waiting for Soldado 05");
  const intents = await gm.page.evaluate(() =>
    game.messages.filter(({ system }) => system.squad).map(({ system }) => system.intent),
  );
  expect(intents.map((intent) => [intent.do, intent.cover])).toEqual(
    [["attack"], ["aim"], ["attack", ["light"]], ["attack"]].map(([a, b]) => [a, b]),
  );
  await gm.click(gm.card("squad").locator("[data-action=asaltoHaltOrder]"));
  await gm.play({ do: "pass", by: "Soldado 05" });
  await eventually(() => gm.order()).toContain("*Soldado 06 61");
});

test("in D6, with no map, an order stops for a player's reflex, and fires at another once its target is down @exhaustive", async () => {
  const [gm, player] = await joinTable("d6", { canvas: false }, "player");
  await startFight(gm);
  await gm.play({ do: "pass", by: "Marta" });
  await gm.play({ do: "pass", by: "Gray" });
  await gm.openSquad();
  await pick(gm, "Concentrate fire");
  await gm.squadWindow.locator("[name=at]").selectOption({ label: "Gray" });
  expect(await previewOn(gm)).toEqual([
    "Vega, 9 mm pistol, Gray",
    expect.stringMatching(/^Sultán\s+2 m, Unarmed blow, Gray$/),
    "Roca, 9 mm pistol, Gray",
    "Vega, 9 mm pistol, Gray",
  ]);
  await gm.loadDice([5, 5, 5]);
  await gm.giveOrder();
  await eventually(() => linesOn(player)).toEqual(["Vega → Gray Waiting"]);
  await gm.loadDice([6, 6, 6, 6, 5, 5, 5], Array(40).fill(2));
  await player.loadDice([2, 2, 2]);
  await player.click(player.card("squad").locator("[data-option=take]"));
  await player.click(player.card("squad").locator("[data-topic=surviving] [data-option='0']"));
  await eventually(async () => (await linesOn(player)).map((line) => line.split(" ").slice(0, 3).join(" "))).toEqual([
    "Vega → Gray",
    "Sultán → Marta",
    "Roca → Marta",
    "Vega → Marta",
  ]);
  for (const client of [gm, player]) expect(await client.card("squad").locator(".line[open]").count()).toBe(0);
});

test("players see nothing of a hidden soldier but whom he shoots", async () => {
  const [gm, player] = await comandos();
  for (const index of [0, 2]) await gm.configureToken(nameOfFoe(index), { hidden: true });
  await gm.openSquad();
  await lineOf(gm, "Soldado 03").locator("[name=action]").selectOption({ label: "Pass" });
  await gm.giveOrder();
  await eventually(() => linesOn(player)).toEqual(["Someone → Adler Hits: 0", "Soldado 02 → Molina Failure"]);
  await player.click(player.card("squad").locator(".line > summary").first());
  await player.card("squad").locator(".line .asalto-card").waitFor();
  expect(await player.readable()).not.toMatch(/Soldado 0[13]/);
  expect(await linesOn(gm)).toHaveLength(3);
});

test("groups are a side, an officer's men, the selected tokens or those before the next player, and are set up at once", async () => {
  const [gm] = await joinTable(skirmish("cdg", 12), "gm");
  await gm.play({ do: "round" });
  await gm.click(gm.token("Soldado 04"), { modifiers: ["Alt"] });
  await gm.click(gm.token("Soldado 05"), { modifiers: ["Alt", "Shift"] });
  await gm.openSquad();
  const names = async () => (await previewOn(gm)).map((line) => Number(/\d+/.exec(line)));
  expect(await names()).toEqual([4, 5]);
  await pick(gm, /Until the next player/);
  await eventually(names).toEqual([1, 2, 3]);
  await gm.squadWindow.locator("[name=officer]").selectOption({ label: "Soldado 11's men (2)" });
  await eventually(names).toEqual([11, 12]);

  await gm.click(gm.squadWindow.locator(".settings summary"));
  await gm.squadWindow.locator("[name=superior]").selectOption({ label: "Soldado 01" });
  await gm.squadWindow.locator("[name=side]").fill("<i>Beta</i>");
  await gm.squadWindow.locator("[name=side]").press("Enter");
  await eventually(() => gm.squadWindow.getByRole("button", { name: "<i>Beta</i> (2)" }).count()).toBe(1);
  const superior = await gm.uuid("Soldado 01");
  for (const name of ["Soldado 11", "Soldado 12"])
    expect(await gm.character(name)).toMatchObject({ side: "<i>Beta</i>", superior });
  await gm.closeWindows();
  await gm.click(gm.card("side").locator("[data-action=asaltoUndo]"));
  expect((await gm.character("Soldado 12")).side).toBe("Omega");
});

test("NPCs who are told never to ask take a hit unasked, and a friendly one fights for the players @exhaustive", async () => {
  const [gm, player] = await joinTable("d6", "gm", "player");
  await gm.openSquad();
  await gm.click(gm.squadWindow.getByLabel(/Never ask me/));
  await gm.closeWindows();
  await startFight(gm);
  await player.loadDice(Array(20).fill(3));
  await player.target("Vega");
  await player.click(player.turnButton("attack"), { modifiers: ["Shift"] });
  await eventually(() => player.card("attack").getAttribute("class")).toContain("done");

  await gm.click(gm.token("Sultán"), { modifiers: ["Alt"] });
  await gm.openSquad();
  await pick(gm, /Selected tokens/);
  await gm.click(gm.squadWindow.locator(".settings summary"));
  await gm.squadWindow.locator("[name=disposition]").selectOption({ label: "With the players" });
  await gm.configureToken("Sultán", { x: 900, y: 400 });
  await pick(gm, "Fire at will");
  await eventually(() => previewOn(gm)).toEqual(["Sultán, Unarmed blow, Roca"]);
});

test.each([
  ["cdg", 8],
  ["d6", 6],
])("in %s, an order leaves the world as its actions do one by one @exhaustive", async (ruleset, foes) => {
  const [gm, player] = await joinTable(skirmish(ruleset, foes), seededSeat("gm", 3), seededSeat("player", 4));
  await gm.click(gm.tracker.locator("[data-action=asaltoStartCombat]"));
  await gm.openSquad();
  await gm.giveOrder();
  await playOutRound(gm, player);
  const cards = await gm.page.evaluate(() =>
    game.messages.filter(({ type, system }) => type === "card" && system.stamp).map(({ system }) => system.toObject()),
  );
  expect(cards.filter(({ squad }) => squad).length).toBeGreaterThanOrEqual(foes - 2);
  const [alone] = await joinTable(skirmish(ruleset, foes), "gm");
  for (const { intent, answers } of cards.toSorted((a, b) => a.stamp - b.stamp)) {
    const report = await alone.act(intent, { answers: answers.filter(({ type }) => type !== "kept") });
    expect(report.status).toBe("done");
  }
  // A mark's id derives from its card's.
  const plain = async (client) => JSON.stringify(await stateOf(client)).replace(/"\w{16}u?-m\w+"/g, '"mark"');
  expect(JSON.parse(await plain(alone))).toEqual(JSON.parse(await plain(gm)));
});

test.each([1, 2, 3])(
  "a referee who is cut off after %i round trips of an order loses and repeats nothing @exhaustive",
  async (trips) => {
    const [gm] = await comandos({ user: "gm", init: holdWrites });
    await gm.openSquad();
    await gm.loadDice([10, 3], [10, 3], [10, 3]);
    const gate = await closeGate([gm]);
    await gm.squadWindow.locator("[data-action=giveOrder]").click();
    await gate.quiet();
    for (let trip = 0; trip < trips; trip++) await gate.step();
    // Half of the next writes get through.
    await gm.page.evaluate(() =>
      globalThis.gate.held.splice(0, Math.floor(globalThis.gate.held.length / 2)).forEach((send) => send()),
    );
    await gm.page.close();
    const next = await gm.table.client("gm2");
    await eventually(() => next.card("squad").locator(".line.done").count()).toBe(3);
    const { characters, combat } = await stateOf(next);
    const bullets = characters.filter(({ pc }) => !pc).map(({ items }) => items.find(({ ammo }) => ammo).ammo);
    expect([bullets, combat.round.spent.length]).toEqual([[7, 7, 7, 8, 8, 8], 3]);
    const wounds = characters.flatMap(({ marks }) => marks.filter(({ kind }) => kind === "wound"));
    const lost = characters.reduce((sum, { life, maxLife }) => sum + maxLife - life, 0);
    expect(lost).toBe(wounds.reduce((sum, wound) => sum + wound.lost, 0));
    if (trips > 1) expect(lost).toBe(9);
  },
);
