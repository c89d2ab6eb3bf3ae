import { findItem, nameOfReference } from "../../state/items";
import { impossible } from "../../engine/refusal";
import type { Id } from "../../state/state";
import type { CdgCharacter, Weapon } from "../character";
import type { CdgState } from "../define";

export const weaponsOf = ({ items }: CdgCharacter) => items.filter((item) => item.type === "cdgWeapon");

/** The weapon that a half-filled intent names, if it names one. */
export function weaponIn(state: CdgState, intent: { by?: Id; with?: string }): Weapon | undefined {
  const character = state.find(intent.by ?? "");
  return character && findItem(weaponsOf(character), intent.with ?? "");
}

export const requireWeapon = (character: CdgCharacter, reference: string): Weapon =>
  findItem(weaponsOf(character), reference) ??
  impossible("cdg.refused.notCarried", { who: { who: character.id }, weapon: nameOfReference(reference) });

export const isAutomatic = (weapon: Weapon | undefined) => !!weapon && !weapon.melee && weapon.burst > 1;
