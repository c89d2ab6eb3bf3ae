import type { Id } from "../core/state";
import { clockOf, isLive, timedFor } from "../core/time";
import { roundOf, unspentSlots } from "../core/turn-order";
import type { CdgCharacter } from "./character";
import type { CdgPlay, CdgState } from "./game";
import { EFFECTS, type Effect, type EffectMark } from "./morale-marks";

const effectsOf = ({ marks }: CdgCharacter) =>
  marks.filter((mark): mark is EffectMark => EFFECTS.some((kind) => kind === mark.kind));

export const liveEffects = (state: Pick<CdgState, "time">, character: CdgCharacter) =>
  effectsOf(character).filter((mark) => isLive(state, mark));

export const isUnder = (state: Pick<CdgState, "time">, character: CdgCharacter, effect: Effect) =>
  liveEffects(state, character).some(({ kind }) => kind === effect);

export const roundsOf = ({ settings }: CdgState, effect: Effect) => settings[`${effect}Rounds`];

/** How long an effect that began now would last. The present round counts only for those who have yet to act in it. */
function lengthOf(state: CdgState, who: Id, effect: Effect): number {
  const acted = !!roundOf(state, who) && !unspentSlots(state, who).length;
  return (roundsOf(state, effect) + Number(acted)) * state.settings.roundSeconds;
}

export function startEffect(play: CdgPlay, who: Id, effect: Effect): void {
  for (const mark of effectsOf(play.get(who))) {
    if (mark.kind === effect && !isLive(play, mark)) play.unmark(who, mark.id, "expired");
  }
  play.mark(who, { kind: effect, ...timedFor(play, lengthOf(play, who, effect)), outside: !roundOf(play, who) });
}

/** Its whole length, from now. */
const fullEnd = (state: CdgState, mark: EffectMark) =>
  clockOf(state, mark) + roundsOf(state, mark.kind) * state.settings.roundSeconds;

/** What began outside a combat lasts the first rounds of one that starts before it runs out. */
export function renewEffect(play: CdgPlay, who: Id, mark: EffectMark): void {
  if (!mark.outside) return;
  play.set({ who, mark: mark.id, field: "until" }, fullEnd(play, mark));
  play.set({ who, mark: mark.id, field: "outside" }, false);
}

/** The name under which an exchange records that a character's part in a fight has ended. */
export const FIGHT_OVER = "fight";

/** The end of a combat leaves no effect with more than its whole length to run. */
export function trimEffect(play: CdgPlay, who: Id, mark: EffectMark): void {
  play.set({ who, mark: mark.id, field: "until" }, Math.min(mark.until, fullEnd(play, mark)));
}
