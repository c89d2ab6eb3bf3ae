import type { Game } from "../shared/game";
import type { D6Character } from "./character";
import { woundLevel } from "./wounds/wounds";
import { hasDamage } from "./vehicles/vehicle";

export const COVERS = ["quarter", "half", "threeQuarters"] as const;

/** What the battlefield's shared rules must know of D6. */
export const GAME: Game = {
  id: "d6",
  covers: COVERS,
  isGone: (character: D6Character) => woundLevel(character) === "dead" || hasDamage(character, "destroyed"),
};
