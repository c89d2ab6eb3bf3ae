import type { Facts } from "../../core/dialect";
import { marksOf } from "../../core/state";
import type { Line } from "../../core/trace";
import type { CdgState } from "../game";
import { NOBODY, WINNER } from "./margins";

/** A mark's id starts with its exchange's, and a replay numbers those by step. */
const byStep = new Intl.Collator("en", { numeric: true });

/** The winner of this step, and the distance of the chase that was played last. */
export function contestFacts(state: CdgState, trace: readonly Line[]): Facts {
  const verdict = trace.find((line) => line.type === "note" && line.verdict?.key === WINNER);
  const chases = state.everyone().flatMap((character) => marksOf(character, "chase"));
  const latest = chases.sort((a, b) => byStep.compare(a.id, b.id)).at(-1);
  return { ...(verdict && { winner: verdict.who ?? NOBODY }), ...(latest && { distance: latest.distance }) };
}
