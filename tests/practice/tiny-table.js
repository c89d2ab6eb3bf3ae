import { fileURLToPath } from "node:url";
import { onTestFinished } from "vitest";
import { seedId } from "../../practice/server/seed.ts";
import { emptyWorld, openTable } from "../support/table.js";

export const systemDir = fileURLToPath(new URL("fixture", import.meta.url));

const token = (name, actor, x, y) => ({
  _id: seedId(name),
  name,
  actorId: seedId(actor),
  actorLink: name === actor,
  x,
  y,
});
const combatant = (name, actor, initiative) => ({
  _id: seedId(name),
  actorId: seedId(actor),
  tokenId: seedId(name),
  sceneId: seedId("scene"),
  initiative,
});

export const tiny = emptyWorld("d6", {
  actors: [
    { _id: seedId("Ana"), name: "Ana", type: "hero", ownership: { [seedId("player")]: 3 } },
    { _id: seedId("Guard"), name: "Guard", type: "hero", items: [{ _id: seedId("gun"), name: "Gun", type: "gun" }] },
  ],
  scenes: [
    {
      _id: seedId("scene"),
      name: "Yard",
      active: true,
      grid: { distance: 2 },
      tokens: [token("Ana", "Ana", 100, 100), token("North", "Guard", 600, 100), token("South", "Guard", 600, 1200)],
    },
  ],
  combats: [
    { active: true, round: 1, turn: 0, combatants: [combatant("Ana", "Ana", 9), combatant("North", "Guard", 5)] },
  ],
});

/** A table with the tiny system, closed when the test ends. */
export async function tinyTable(options) {
  const table = await openTable({ systemDir, worlds: { tiny }, guesses: {}, ...options });
  onTestFinished(() => table.close());
  return table;
}
