import { roundOf, unspentSlots } from "../../shared/turns/turn-order";
import type { Id } from "../../state/state";
import { clockOf, isLive, timedFor } from "../../state/time";
import type { CdgCharacter, CdgMark } from "../character";
import type { CdgPlay, CdgState } from "../define";

export type EffectMark = Extract<CdgMark, { kind: MoraleEffectKind }>;

const effectsOf = ({ marks }: CdgCharacter) =>
  marks.filter((mark): mark is EffectMark => EFFECTS.some((kind) => kind === mark.kind));

/** The character's shaken and heartened marks that have not run out. */
export const liveEffects = (state: Pick<CdgState, "time">, character: CdgCharacter) =>
  effectsOf(character).filter((mark) => isLive(state, mark));

export const hasEffect = (state: Pick<CdgState, "time">, character: CdgCharacter, effect: MoraleEffectKind) =>
  liveEffects(state, character).some(({ kind }) => kind === effect);

export const effectRounds = ({ settings }: CdgState, effect: MoraleEffectKind) => settings[`${effect}Rounds`];

/** The seconds that an effect would last if it began now. The present round counts only for those yet to act in it. */
function durationOf(state: CdgState, who: Id, effect: MoraleEffectKind): number {
  const acted = !!roundOf(state, who) && !unspentSlots(state, who).length;
  return (effectRounds(state, effect) + Number(acted)) * state.settings.roundSeconds;
}

export function startEffect(play: CdgPlay, who: Id, effect: MoraleEffectKind): void {
  play.unmarkAll(who, (mark) => mark.kind === effect && !isLive(play, mark));
  play.mark(who, { kind: effect, ...timedFor(play, durationOf(play, who, effect)), outside: !roundOf(play, who) });
}

/** The time on the mark's clock at which it would run out if it began now. */
const endIfStartedNow = (state: CdgState, mark: EffectMark) =>
  clockOf(state, mark) + effectRounds(state, mark.kind) * state.settings.roundSeconds;

/**
 * Restarts an effect that began outside a combat, so that it lasts for the first rounds of the one that is starting.
 */
export function renewEffect(play: CdgPlay, who: Id, mark: EffectMark): void {
  if (!mark.outside) return;
  play.set({ who, mark: mark.id, field: "until" }, endIfStartedNow(play, mark));
  play.set({ who, mark: mark.id, field: "outside" }, false);
}

/** At the end of a combat, drops the extra round that an effect got because its owner had already acted. */
export function trimEffect(play: CdgPlay, who: Id, mark: EffectMark): void {
  play.set({ who, mark: mark.id, field: "until" }, Math.min(mark.until, endIfStartedNow(play, mark)));
}

/** What a failed morale check leaves a character for a few rounds. */
export const EFFECTS = ["shaken", "heartened"] as const;

export type MoraleEffectKind = (typeof EFFECTS)[number];
