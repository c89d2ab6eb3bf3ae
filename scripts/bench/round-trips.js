import { holdWrites, tripsUntil } from "../../tests/support/held-writes.js";
import { nameOfFoe, redrawn, skirmish } from "../../tests/support/skirmish.js";
import { atTable } from "./gm.js";

const SEATS = ["gm", "player"].map((user) => ({ user, init: holdWrites }));
const SHIFT = { modifiers: ["Shift"] };
const foes = (count) => Array.from({ length: count }, (_, index) => nameOfFoe(index));

const done = (client, action) => client.cards.and(client.page.locator(`.done[data-do=${action}]`));

/** Gives a function that counts the trips of one step, in a round in which Adler goes first. */
async function start(gm, player) {
  await gm.loadDice([5, 5, 5], Array(200).fill(2));
  await gm.play({ do: "round" });
  await gm.loadDice(Array(200).fill(3));
  await player.loadDice(Array(200).fill(5));
  await redrawn(gm);
  return (action, locator) => tripsUntil([gm, player], action, locator);
}

/** The trips to the question, and then from its answer to the finished card. */
async function withQuestion(trips, [gm, player], action, answer, name) {
  const asked = await trips(action, answer);
  return asked + (await trips(() => answer.click(), done(player ?? gm, name)));
}

const atD6 = (work) =>
  atTable(skirmish("d6", 10), SEATS, async (gm, player) => work(await start(gm, player), gm, player));

async function shotWithoutQuestion(what) {
  return atD6(async (trips, gm, player) => {
    // With its slot spent, the target has no reflex.
    await gm.play({ do: "pass", by: "Soldado 01" });
    await player.target("Soldado 01");
    const count = await trips(() => player.turnButton("attack").click(SHIFT), what(player));
    if (!(await gm.icons("Soldado 01")).length) throw new Error("The shot has not wounded");
    return count;
  });
}

const shotWithQuestion = () =>
  atD6(async (trips, gm, player) => {
    await gm.askAbout("reflex", "Soldado 01");
    await player.target("Soldado 01");
    const take = gm.card("attack").locator("[data-option=take]");
    return withQuestion(trips, [gm, player], () => player.turnButton("attack").click(SHIFT), take, "attack");
  });

const automaticFire = () =>
  atD6(async (trips, gm, player) => {
    await gm.askAbout("reflex", ...foes(3));
    await player.target(...foes(3));
    await player.click(player.turnButton("attack"));
    await player.dialog.locator("select[data-field^=mode]").selectOption({ index: 2 });
    await player.dialog.locator("[data-field^=range]").nth(2).waitFor();
    const all = gm.card("attack").locator("[data-action=asaltoAnswerAll]");
    return withQuestion(trips, [gm, player], () => player.dialog.locator("button.primary").click(), all, "attack");
  });

const morale = () =>
  atTable(skirmish("cdg", 12), SEATS, async (gm, player) => {
    const who = await Promise.all(foes(12).map((name) => gm.uuid(name)));
    await gm.loadDice(Array(12).fill([90, 3]).flat().sort().reverse());
    const ask = () =>
      gm.page.evaluate((ids) => void globalThis.game.asalto.act({ do: "morale", who: ids, event: "airRaid" }), who);
    const trips = (action, locator) => tripsUntil([gm, player], action, locator);
    return withQuestion(trips, [gm, player], ask, gm.card("morale").locator("[data-action=asaltoAnswerAll]"), "morale");
  });

const newRound = () =>
  atTable(skirmish("d6", 16), SEATS, async (gm, player) => {
    await gm.play({ do: "round" });
    const next = gm.tracker.locator("header [data-action=asaltoNextRound]");
    return tripsUntil([gm, player], () => next.click(), done(player, "round").nth(1));
  });

const squadOf20 = () =>
  atTable(skirmish("cdg", 20), SEATS, async (gm, player) => {
    await gm.play({ do: "round" });
    for (const by of ["Adler", "Molina", "Ruiz", "Soto"]) await gm.play({ do: "pass", by });
    await gm.openSquad();
    const give = gm.squadWindow.locator("[data-action=giveOrder]");
    return tripsUntil([gm, player], () => give.click(), player.card("squad").locator(".line.done").nth(19));
  });

const ROWS = [
  ["a player's own dice", 0, () => shotWithoutQuestion(({ page }) => page.locator(".asalto-own-dice .face"))],
  ["the card of a wounding shot with no question", 4, () => shotWithoutQuestion((player) => done(player, "attack"))],
  ["the card of a new round of 20", 4, newRound],
  ["the card of a squad of 20", 4, squadOf20],
  ["the card of a shot with a question", 6, shotWithQuestion],
  ["the card of automatic fire on three", 6, automaticFire],
  ["the card of morale for 12", 6, morale],
];

export async function* trips() {
  for (const [name, most, count] of ROWS) {
    const result = await count();
    yield {
      measure: `Serial round trips to ${name}`,
      target: most ? `at most ${most}` : "0",
      result,
      met: result <= most,
    };
  }
}
