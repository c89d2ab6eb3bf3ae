import { expect, test } from "vitest";
import { tinyTable } from "./tiny-table.js";

test("a user's flags and client settings outlive a reload, and nobody else's flags are theirs to write", async () => {
  const table = await tinyTable();
  const player = await table.join({ user: "player" });
  const register = () => game.settings.register("tiny", "seen", { scope: "client", type: Boolean, default: false });
  await player.evaluate(register);
  await player.evaluate(() =>
    Promise.all([game.user.setFlag("tiny", "step", 2), game.settings.set("tiny", "seen", true)]),
  );
  await player.reload();
  await table.settled();
  await player.evaluate(register);
  const kept = await player.evaluate(() => [game.user.getFlag("tiny", "step"), game.settings.get("tiny", "seen")]);
  expect(kept).toEqual([2, true]);
  const flagGM = () => game.users.find(({ isGM }) => isGM).setFlag("tiny", "step", 3);
  await expect(player.evaluate(flagGM)).rejects.toThrow("lacks permission");
});
