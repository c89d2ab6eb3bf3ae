import { expect, test } from "vitest";
import { simulate } from "../support/simulation/index.js";

/** Pages load many times, which is slow on a busy machine. */
const PATIENCE = 600_000;

test.concurrent.each([
  ["d6", 1],
  ["cdg", 2],
])(
  "in %s, nothing is lost or doubled in two fights by late answers, cuts, crashes, cleared logs, repeats, a frozen GM, a hand-over and a restart",
  async (ruleset, seed) => {
    const counts = await simulate({ ruleset, seed, exchanges: 25, calm: 3 });
    const { cuts, handovers, repeats, restarts, freezes, late, clears, crashes } = counts;
    expect(
      Math.min(cuts, handovers, repeats, restarts, freezes, late, clears, crashes),
      JSON.stringify(counts),
    ).toBeGreaterThan(0);
    expect(counts.exchanges).toBeGreaterThanOrEqual(25);
  },
  PATIENCE,
);
