import type { Entry } from "../core/state";
import type { CdgCharacter } from "./character";

/** Combat: one action each, in descending Dexterity. The fallen are seated too, in case they get up. */
export const entryFor = ({ id: who, name, pc, dexterity }: CdgCharacter, first = false): Entry => ({
  who,
  name,
  pc,
  total: dexterity,
  slots: [dexterity],
  tieBreak: 0,
  ...(first && { first }),
});
