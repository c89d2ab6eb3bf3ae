import { marksOf, type Id } from "../core/state";
import { WOUND_LEVELS, type D6Character, type WoundLevel } from "./character";
import { afterRounds, isLive } from "./clock";
import { term } from "./figures";
import type { D6Play, D6State } from "./game";
import type { RollModifiers } from "./rolling/modifiers";

const UNHURT = -1;
const rankOf = (level: WoundLevel) => WOUND_LEVELS.indexOf(level);

/** Wounds: a result above the present level replaces it, and any other moves it up one. */
function woundRank(character: D6Character): number {
  const rank = marksOf(character, "wound").reduce((rank, { result }) => Math.max(rankOf(result), rank + 1), UNHURT);
  return Math.min(rank, rankOf("dead"));
}

export const woundLevel = (character: D6Character): WoundLevel | undefined => WOUND_LEVELS[woundRank(character)];

export const isScratched = (state: D6State, character: D6Character) =>
  marksOf(character, "scratch").some((scratch) => isLive(state, scratch));

/** Wounds: from incapacitated on, there are no actions and no initiative. */
export const isFit = (_state: D6State, character: D6Character) => woundRank(character) < rankOf("incapacitated");

/** Wounds: the level's dice, and one scratch's on top however many there are. */
export function woundModifiers(state: D6State, character: D6Character): RollModifiers {
  const level = woundLevel(character);
  return {
    dice: [
      (level === "wounded" || level === "severe") && term(state.settings, level),
      isScratched(state, character) && term(state.settings, "scratched"),
    ],
  };
}

/** Live scratches stay beside the new one, so that each can be undone alone. */
export function scratch(play: D6Play, who: Id): void {
  play.sweep(who, "oldScratches", (mark) => mark.kind === "scratch" && !isLive(play, mark));
  play.mark(who, { kind: "scratch", until: afterRounds(play, play.settings.scratchRounds) });
}
