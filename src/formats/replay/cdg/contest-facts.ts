import { NOBODY, WINNER_KEY } from "../../../rules/cdg/contests/contest-rules";
import type { Line } from "../../../rules/engine/trace";
import type { Facts } from "../adapter";

/** The winner of this step. */
export function contestFacts(trace: readonly Line[]): Facts {
  const verdict = trace.find((line) => line.type === "note" && line.verdict?.key === WINNER_KEY);
  return verdict ? { winner: verdict.who ?? NOBODY } : {};
}
