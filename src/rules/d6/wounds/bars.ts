import { impossible } from "../../engine/refusal";
import type { Bar } from "../../engine/ruleset";
import { isVehicle } from "../../state/state";
import type { D6Character } from "../character";
import { d6Intent } from "../define";
import type { D6Settings } from "../settings";
import { hasDamage, VEHICLE_DAMAGES } from "../vehicles/vehicle";
import { WOUND_LEVELS, woundLevel } from "./wounds";

/** A level's place is the number of levels left before death. The unhurt have them all. */
const FROM_DEATH = WOUND_LEVELS.toReversed();

/** The wound level. Editing it sets that level, as its icon does. */
export const health: Bar<D6Character, D6Settings> = {
  read(_state, character) {
    if (isVehicle(character)) {
      const worst = VEHICLE_DAMAGES.findLastIndex((each) => each !== "dented" && hasDamage(character, each));
      return { value: VEHICLE_DAMAGES.length - 1 - Math.max(0, worst), max: VEHICLE_DAMAGES.length - 1 };
    }
    const level = woundLevel(character);
    return { value: level ? FROM_DEATH.indexOf(level) : FROM_DEATH.length, max: FROM_DEATH.length };
  },
  edit(character, wanted) {
    if (isVehicle(character)) impossible("d6.vehicles.refused.bar");
    const level = FROM_DEATH[Math.max(0, wanted)];
    const status = level ?? woundLevel(character);
    return { intent: d6Intent({ do: "status", by: character.id, status, active: !!level }) };
  },
};
