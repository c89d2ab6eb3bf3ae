import { roundOf, unspentSlots } from "../core/order";
import type { Id } from "../core/state";
import type { CdgCharacter } from "./character";
import type { CdgPlay, CdgState } from "./game";
import { EFFECTS, type Effect, type EffectMark } from "./marks";

const effectsOf = ({ marks }: CdgCharacter) =>
  marks.filter((mark): mark is EffectMark => EFFECTS.some((kind) => kind === mark.kind));

export const liveEffects = ({ time }: Pick<CdgState, "time">, character: CdgCharacter) =>
  effectsOf(character).filter(({ until }) => time < until);

export const isUnder = (state: Pick<CdgState, "time">, character: CdgCharacter, effect: Effect) =>
  liveEffects(state, character).some(({ kind }) => kind === effect);

export const roundsOf = ({ settings }: CdgState, effect: Effect) => settings[`${effect}Rounds`];

/** When an effect that began now would end. The present round counts only for those who have yet to act in it. */
function endOf(state: CdgState, who: Id, effect: Effect, spent = !unspentSlots(state, who).length): number {
  const acted = !!roundOf(state, who) && spent;
  return state.time + (roundsOf(state, effect) + Number(acted)) * state.settings.roundSeconds;
}

export function startEffect(play: CdgPlay, who: Id, effect: Effect): void {
  for (const { id, kind, until } of effectsOf(play.get(who))) {
    if (kind === effect && until <= play.time) play.unmark(who, id, "expired");
  }
  play.mark(who, { kind: effect, until: endOf(play, who, effect), outside: !roundOf(play, who) });
}

/** What began outside a combat lasts the first rounds of one that starts before it runs out. */
export function renewEffects(play: CdgPlay, who: Id): void {
  for (const { id: mark, kind, outside } of liveEffects(play, play.get(who))) {
    if (!outside) continue;
    play.set({ who, mark, field: "until" }, endOf(play, who, kind));
    play.set({ who, mark, field: "outside" }, false);
  }
}

/** Neither the end of a combat nor a clock that is put back leaves an effect with more than its whole length to run. */
export function trimEffects(play: CdgPlay): void {
  const stretched = play.changes.some(
    (change) => (change.op === "time" && change.to < change.from) || (change.op === "round" && !change.to),
  );
  for (const character of stretched ? play.everyone() : []) {
    const who = character.id;
    for (const { id: mark, kind, until } of liveEffects(play, character)) {
      play.set({ who, mark, field: "until" }, Math.min(until, endOf(play, who, kind, true)));
    }
  }
}
