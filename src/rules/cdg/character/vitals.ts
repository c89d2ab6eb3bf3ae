import { hasPower } from "../../state/items";
import { isVehicle, markOf, type Settings } from "../../state/state";
import { DEFAULTS } from "../settings";
import type { CdgCharacter } from ".";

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

/** Dead or knocked out. */
export const isDown = (character: CdgCharacter) => isDead(character) || isKo(character);

/** Whether a character has a place in the turn order. The dead, the KO and vehicles have none, but the shaken keep theirs. */
export const canAct = (_state: unknown, character: CdgCharacter) => !isDown(character) && !isVehicle(character);

/** The fallen and the mindless make no morale checks. */
export const hasNoMorale = (character: CdgCharacter) => isDown(character) || hasPower(character, "mindless");
