import { RULESETS } from "./rules";
import { catchRefusal } from "./rules/engine/refusal";
import { rehearse, type Share } from "./rules/shared/squads/rehearsal";
import { stateOf } from "./rules/state/state";

/** Plays its share of a rehearsal's fights, away from the page. It loads only the rules. */

/** A tally is sent after this many milliseconds of work, and at the end. */
const REPORT_MS = 300;

function play({ ruleset, snapshot, grounds, conditions, fights, ...options }: Share): void {
  const state = stateOf({ ...snapshot, ground: (map) => grounds.get(map), ownConditions: () => conditions });
  let reported = performance.now();
  for (const tally of rehearse(RULESETS.find(({ id }) => id === ruleset) ?? RULESETS[0], state, options)) {
    if (tally.fights >= fights) return postMessage(tally);
    if (performance.now() - reported < REPORT_MS) continue;
    postMessage(tally);
    reported = performance.now();
  }
}

addEventListener("message", ({ data }: MessageEvent<Share>) => {
  const refused = catchRefusal(() => play(data));
  if (refused) postMessage(refused);
});
