import { eventually } from "./client.js";

/** Initiative in the prepared D6 world: Gray 16 and 6, Vega 12 and 2, Marta 9, Sultán 8, Roca 7. */
export const OPENING = [
  [4, 4, 4, 4],
  [3, 3, 3],
  [5, 5],
  [2, 3],
  [2, 3, 3],
];

export async function startFight(gm) {
  await gm.loadDice(...OPENING);
  await gm.click("[data-action=asaltoStartCombat]");
  await eventually(() => gm.order()).toEqual([
    "*Gray 16",
    "Vega 12",
    "Marta 9",
    "Sultán 8",
    "Roca 7",
    "Gray 6",
    "Vega 2",
  ]);
}

/** The first weapon on the open sheet. */
export const trigger = (client) => client.sheet.locator("[data-button=attack]").first();
