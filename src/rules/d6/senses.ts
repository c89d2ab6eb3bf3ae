import type { Id } from "../core/state";
import { isLive, type timedFor } from "../core/time";
import type { D6Character } from "./character";
import { liveMarks } from "./clock";
import type { D6Play, D6State } from "./game";
import type { RollModifiers, Scaling } from "./rolling/modifiers";
import { term } from "./settings";

export const isStunned = (state: D6State, character: D6Character) => liveMarks(state, character, "stunned").length > 0;

export const isUnconscious = (state: D6State, character: D6Character) =>
  liveMarks(state, character, "unconscious").length > 0;

type Span = ReturnType<typeof timedFor>;

/** Without a span, it lasts until the GM ends it. Live marks stay beside the new one, so each can be undone alone. */
function daze(play: D6Play, who: Id, kind: "stunned" | "unconscious", span?: Span): void {
  play.sweep(who, `old.${kind}`, (mark) => mark.kind === kind && !isLive(play, mark));
  play.mark(who, { kind, ...span });
}

export const stun = (play: D6Play, who: Id, span?: Span) => daze(play, who, "stunned", span);
export const knockOut = (play: D6Play, who: Id, span?: Span) => daze(play, who, "unconscious", span);

/** Stun: half the total, rounding up. */
export const stunHalving =
  ({ settings }: D6State): Scaling =>
  (total) =>
    term(settings, "stunned", Math.ceil(total / 2) - total);

export const stunModifiers = (state: D6State, character: D6Character): RollModifiers =>
  isStunned(state, character) ? { onTotal: [stunHalving(state)] } : {};
