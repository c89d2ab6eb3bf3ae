import type { Scaling } from "../../dice/sum";
import type { Id } from "../../state/state";
import { isLive, liveMarks, type timedFor } from "../../state/time";
import type { D6Character } from "../character";
import type { D6Play, D6State } from "../define";
import { term } from "../settings";

export const isStunned = (state: D6State, character: D6Character) => liveMarks(state, character, "stunned").length > 0;

export const isUnconscious = (state: D6State, character: D6Character) =>
  liveMarks(state, character, "unconscious").length > 0;

type Duration = ReturnType<typeof timedFor>;

/** Without a duration, it lasts until the GM ends it. Earlier marks stay until they have run out. */
function addTimedMark(play: D6Play, who: Id, kind: "stunned" | "unconscious", duration?: Duration): void {
  play.unmarkAll(who, (mark) => mark.kind === kind && !isLive(play, mark));
  play.mark(who, { kind, ...duration });
}

export const stun = (play: D6Play, who: Id, duration?: Duration) => addTimedMark(play, who, "stunned", duration);
export const knockOut = (play: D6Play, who: Id, duration?: Duration) =>
  addTimedMark(play, who, "unconscious", duration);

/** Stun: half the total, rounding up. */
export const stunHalving =
  ({ settings }: D6State): Scaling =>
  (total) =>
    term(settings, "stunned", Math.ceil(total / 2) - total);
