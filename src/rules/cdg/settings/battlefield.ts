import { BATTLEFIELD_SETTINGS } from "../../shared/battlefield";
import { dieSetting, modifierSetting, numberSetting, ruling } from "./define";

const explosives = ruling("explosives");
const unaware = ruling("unaware");
const vehicles = ruling("vehicles");

/** Light, explosives, the unaware and vehicles. The text has none of them, so all are rulings. */
export const CDG_BATTLEFIELD_SETTINGS = {
  twilight: modifierSetting(ruling("light"), 10),
  night: modifierSetting(ruling("light"), 20),
  darkness: modifierSetting(ruling("light"), 40),
  ...BATTLEFIELD_SETTINGS,
  shortThrow: modifierSetting(explosives, 0),
  mediumThrow: modifierSetting(explosives, 20),
  longThrow: modifierSetting(explosives, 40),
  pointsPerMetreOff: numberSetting(explosives, 5, 1, 100),
  leastMetresOff: numberSetting(explosives, 1, 1, 100),
  setCharge: modifierSetting(ruling("charges"), 0),

  unaware: modifierSetting(unaware, -20),
  unawareFactor: numberSetting(unaware, 2, 1, 10),
  witnessMetres: numberSetting(ruling("noticing"), 30, 0, 10_000),
  quietWitnessMetres: numberSetting(ruling("noticing"), 5, 0, 10_000),

  vehicleHandling: vehicles,
  vehicleArmour: vehicles,
  structure: vehicles,
  structureLost: vehicles,
  slowAccidentMetres: numberSetting(vehicles, 5, 0, 100),
  fastAccidentMetres: numberSetting(vehicles, 10, 0, 100),
  flatOutAccidentMetres: numberSetting(vehicles, 15, 0, 100),
  slowAccidentDice: numberSetting(vehicles, 1, 1, 20),
  fastAccidentDice: numberSetting(vehicles, 2, 1, 20),
  flatOutAccidentDice: numberSetting(vehicles, 3, 1, 20),
  accidentDie: dieSetting(vehicles, 10),
} as const;
