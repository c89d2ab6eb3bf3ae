import { describe, expect, test } from "vitest";
import { tables } from "../support/client.js";

// With every guess flipped a revealed message arrives as a new one, so this guess is also tried alone.
describe.each([true, false])("when revealedMessageIsPosted is %j", (posted) => {
  const joinTable = tables({ guesses: { revealedMessageIsPosted: posted } });

  test("a revealed message shows once, and to its audience only @exhaustive", async () => {
    const clients = await joinTable("empty-d6", "gm", "player", "player2");
    const [{ table }] = clients;
    const [gm, player, other] = clients.map(({ page }) => page);
    const playerId = await player.evaluate(() => game.user.id);
    const id = await gm.evaluate(async (user) => {
      const message = await ChatMessage.create({ content: "Psst", whisper: [game.user.id] });
      await message.update({ whisper: [game.user.id, user] });
      return message.id;
    }, playerId);
    const card = (page) => page.locator(`[data-message-id="${id}"]`);
    await card(player).waitFor();
    // A later timer on each page outlasts the system's own.
    await Promise.all([player, other].map((page) => page.evaluate(() => new Promise((end) => setTimeout(end, 1200)))));
    await table.settled();
    expect(await Promise.all([gm, player, other].map((page) => card(page).count()))).toEqual([1, 1, 0]);
    expect(table.errors).toEqual([]);
  });
});

const joinTable = tables();

test("a tracker that is popped out is redrawn with the sidebar's", async () => {
  const [{ page: gm }] = await joinTable("empty-d6", "gm");
  const redrawn = () =>
    new Promise((render) => {
      ui.combat.popout = { rendered: true, render: () => render(true) };
      void game.time.advance(1);
    });
  expect(await gm.evaluate(redrawn)).toBe(true);
});
