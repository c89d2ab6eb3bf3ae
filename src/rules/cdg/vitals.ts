import { markOf, type Settings } from "../core/state";
import type { CdgCharacter } from "./character";
import { DEFAULTS } from "./settings";

/** Characters: the text gives no formula for PdV or PdG, so these are only what a new sheet suggests. */
export const suggestedLife = ({ constitution }: Pick<CdgCharacter, "constitution">, settings: Settings = DEFAULTS) =>
  Number(settings.lifeBase) + Math.floor(constitution / Number(settings.lifeDivisor));

export const suggestedBlows = (
  { strength, constitution }: Pick<CdgCharacter, "strength" | "constitution">,
  settings: Settings = DEFAULTS,
) => Number(settings.blowsBase) + Math.floor((strength + constitution) / Number(settings.blowsDivisor));

/** Wounds: no PdV left is death. */
export const isDead = (character: CdgCharacter) => character.life <= 0 || !!markOf(character, "dead");

/** Wounds: no PdG left is a KO. */
export const isKo = (character: CdgCharacter) => character.blows <= 0 || !!markOf(character, "ko");

export const isDown = (character: CdgCharacter) => isDead(character) || isKo(character);

/** The dead and the KO have no place in the order. The shaken keep theirs. */
export const canAct = (_state: unknown, character: CdgCharacter) => !isDown(character);
