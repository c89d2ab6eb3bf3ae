import { NOBODY, WINNER_KEY } from "../../../rules/cdg/contests/contest-rules";
import { DISTANCES } from "../../../rules/cdg/contests/marks";
import type { CdgState } from "../../../rules/cdg/game";
import { markOf } from "../../../rules/core/state";
import type { Line } from "../../../rules/core/trace";
import type { Facts } from "../adapter";

/** A mark's id starts with its exchange's, and a replay numbers those by step. */
const byStep = new Intl.Collator("en", { numeric: true });

/** The winner of this step, and the distance of the chase that was played last. */
export function contestFacts(state: CdgState, trace: readonly Line[]): Facts {
  const verdict = trace.find((line) => line.type === "note" && line.verdict?.key === WINNER_KEY);
  const drawn = trace.find((line) => line.type === "track")?.rows.at(-1)?.stop;
  const chases = state.everyone().flatMap((character) => markOf(character, "chase") ?? []);
  const distance = DISTANCES[drawn ?? -1] ?? chases.sort((a, b) => byStep.compare(a.id, b.id)).at(-1)?.distance;
  return { ...(verdict && { winner: verdict.who ?? NOBODY }), ...(distance && { distance }) };
}
