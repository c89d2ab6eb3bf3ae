import { isVehicle } from "../../shared/vehicles/vehicles";
import { markOf, type Id } from "../../state/state";
import { isLive } from "../../shared/time/time";
import type { D6Character } from "../character";
import type { D6Play, D6State } from "../define";
import { WOUND_LEVELS, type D6Mark, type WoundLevel } from "../marks";
import type { RollModifiers } from "../rolling/modifiers";
import { term } from "../settings";
import { loseAim } from "../attacks/aim-and-help";
import { forRounds, liveMarks } from "../conditions/marking";
import { isUnconscious } from "./stunned";

const UNHURT = -1;
const rankOf = (level: WoundLevel) => WOUND_LEVELS.indexOf(level);

/** Wounds: a result above the present level replaces it, and any other moves it up one. Medicine takes one off. */
function rankAfter(rank: number, mark: D6Mark): number {
  if (mark.kind === "wound") return Math.min(rankOf("dead"), Math.max(rankOf(mark.result), rank + 1));
  return mark.kind === "healed" ? Math.max(UNHURT, rank - 1) : rank;
}

const woundRank = ({ marks }: D6Character) => marks.reduce(rankAfter, UNHURT);

/** The wound that has left a character mortally wounded, if they are. */
export const mortalWound = (character: D6Character) =>
  woundRank(character) === rankOf("mortal") ? markOf(character, "wound") : undefined;

/** Whether a mark's clock runs: it does for one that runs out, and for the wound of somebody who is dying. */
export const countsTime = (character: D6Character, mark: D6Mark) =>
  ("until" in mark && mark.until !== undefined) || (mark.kind === "wound" && mark === mortalWound(character));

/** The level that a character's wounds and healing add up to. Undefined for the unhurt. */
export const woundLevel = (character: D6Character): WoundLevel | undefined => WOUND_LEVELS[woundRank(character)];

export const isScratched = (state: D6State, character: D6Character) =>
  liveMarks(state, character, "scratch").length > 0;

/** Wounds: from incapacitated on, and for the unconscious, there are no actions and no initiative. Nor has a vehicle any. */
export const canAct = (state: D6State, character: D6Character) =>
  !isVehicle(character) && woundRank(character) < rankOf("incapacitated") && !isUnconscious(state, character);

/** Wounds: the level's dice, and one scratch's on top however many there are. */
export function woundModifiers(
  state: D6State,
  character: D6Character,
  roll: { ignoresWounds?: boolean },
): RollModifiers {
  const level = roll.ignoresWounds ? undefined : woundLevel(character);
  const worse = level && level !== "wounded" && level !== "severe";
  return {
    dice: [
      worse ? term(state.settings, "incapacitated") : level && term(state.settings, level),
      isScratched(state, character) && term(state.settings, "scratched"),
    ],
  };
}

/** Wounds a character, which also spoils their aim. */
export function addWound(play: D6Play, who: Id, result: WoundLevel): void {
  loseAim(play, who);
  play.mark(who, { kind: "wound", result, time: play.time, clock: play.time });
}

/** Scratches a character. Earlier scratches stay until they have run out. */
export function addScratch(play: D6Play, who: Id): void {
  play.unmarkAll(who, (mark) => mark.kind === "scratch" && !isLive(play, mark));
  play.mark(who, { kind: "scratch", ...forRounds(play, play.settings.scratchRounds) });
}
