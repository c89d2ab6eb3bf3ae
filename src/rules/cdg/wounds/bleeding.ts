import { marksOf, type Id } from "../../core/state";
import { say, type Word } from "../../core/words";
import type { CdgCharacter } from "../character";
import { sourceOf } from "../figures";
import type { CdgPlay, CdgState } from "../game";
import { isDead } from "../vitals";
import { die, drain } from "./harm";
import type { Wound } from "./marks";

export const bleedingWounds = (character: CdgCharacter) =>
  isDead(character) ? [] : marksOf(character, "wound").filter(({ bleeding }) => bleeding);

export const roundsBetweenLosses = ({ settings }: CdgState, { severity }: Wound) =>
  severity === "critical" ? settings.criticalRounds : settings.seriousRounds;

/** Bleeding: each wound counts its own rounds. */
function lossBetween(state: CdgState, wound: Wound, from: number, to: number): number {
  const period = roundsBetweenLosses(state, wound) * state.settings.roundSeconds;
  const lossesBy = (time: number) => Math.floor(Math.max(0, time - wound.since) / period);
  return Math.max(0, lossesBy(to) - lossesBy(from)) * state.settings.bleedAmount;
}

/** A warning for each character whom that much time would kill. */
export const bleedingToDeath = (state: CdgState, from: number, to: number): Word[] =>
  state.everyone().flatMap((character) => {
    const loss = bleedingWounds(character).reduce((sum, wound) => sum + lossBetween(state, wound, from, to), 0);
    return loss && loss >= character.life ? say("cdg.warning.bleedsOut", { who: { who: character.id } }) : [];
  });

/** Bleeding: takes from everyone what they have bled up to now. It makes no new wound. */
export function bleedSince(play: CdgPlay, from: number): void {
  for (const character of play.everyone()) {
    const who = character.id;
    let amount = 0;
    for (const wound of bleedingWounds(character)) {
      const lost = drain(play, who, "life", lossBetween(play, wound, from, play.time));
      play.add({ who, mark: wound.id, field: "lost" }, lost, {});
      amount += lost;
    }
    if (!amount) continue;
    const text = say("cdg.note.bleeds", { who: { who }, amount, left: character.life - amount });
    play.note(text, { who, tone: "bad", source: sourceOf("bleedAmount") });
    if (isDead(play.get(who))) die(play, who);
  }
}

/** Bleeding: every round's start counts, though the first doesn't move the clock. */
export function bleedAtRoundStart(play: CdgPlay, opening: boolean): void {
  const seconds = play.settings.roundSeconds;
  for (const character of opening ? play.everyone() : []) {
    for (const { id: mark } of bleedingWounds(character))
      play.add({ who: character.id, mark, field: "since" }, -seconds, {});
  }
  bleedSince(play, play.time - seconds);
}

export function setBleeding(play: CdgPlay, who: Id, bleeding: boolean): void {
  for (const { id: mark, severity } of marksOf(play.get(who), "wound")) {
    if (severity !== "light") play.set({ who, mark, field: "bleeding" }, bleeding);
  }
}
