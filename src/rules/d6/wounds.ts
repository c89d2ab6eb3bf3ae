import type { Id } from "../core/state";
import { loseAim } from "./attacks/preparation";
import { WOUND_LEVELS, type D6Character, type D6Mark, type WoundLevel } from "./character";
import { afterRounds, isLive, liveMarks } from "./clock";
import { term } from "./figures";
import type { D6Play, D6State } from "./game";
import type { RollModifiers } from "./rolling/modifiers";
import { isUnconscious } from "./senses";

const UNHURT = -1;
const rankOf = (level: WoundLevel) => WOUND_LEVELS.indexOf(level);

/** Wounds: a result above the present level replaces it, and any other moves it up one. Medicine takes one off. */
function rankAfter(rank: number, mark: D6Mark): number {
  if (mark.kind === "wound") return Math.min(rankOf("dead"), Math.max(rankOf(mark.result), rank + 1));
  return mark.kind === "healed" ? Math.max(UNHURT, rank - 1) : rank;
}

const woundRank = ({ marks }: D6Character) => marks.reduce(rankAfter, UNHURT);

/** When the wound that left a character mortally wounded was dealt, if they are. */
export function dyingSince({ marks }: D6Character): number | undefined {
  let [rank, since] = [UNHURT, 0];
  for (const mark of marks) {
    rank = rankAfter(rank, mark);
    if (mark.kind === "wound") since = mark.time ?? 0;
  }
  return rank === rankOf("mortal") ? since : undefined;
}

export const woundLevel = (character: D6Character): WoundLevel | undefined => WOUND_LEVELS[woundRank(character)];

export const isScratched = (state: D6State, character: D6Character) =>
  liveMarks(state, character, "scratch").length > 0;

/** Wounds: from incapacitated on, and for the unconscious, there are no actions and no initiative. */
export const isFit = (state: D6State, character: D6Character) =>
  woundRank(character) < rankOf("incapacitated") && !isUnconscious(state, character);

/** Wounds: the level's dice, and one scratch's on top however many there are. */
/** Aim: a wound spoils it. */
export function woundModifiers(state: D6State, character: D6Character): RollModifiers {
  const level = woundLevel(character);
  return {
    dice: [
      (level === "wounded" || level === "severe") && term(state.settings, level),
      isScratched(state, character) && term(state.settings, "scratched"),
    ],
  };
}

export function wound(play: D6Play, who: Id, result: WoundLevel): void {
  loseAim(play, who);
  play.mark(who, { kind: "wound", result, time: play.time });
}

/** Live scratches stay beside the new one, so that each can be undone alone. */
export function scratch(play: D6Play, who: Id): void {
  play.sweep(who, "oldScratches", (mark) => mark.kind === "scratch" && !isLive(play, mark));
  play.mark(who, { kind: "scratch", until: afterRounds(play, play.settings.scratchRounds) });
}
