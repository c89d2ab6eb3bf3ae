import {
  diceSetting,
  numberSetting,
  ruleSource,
  type SettingDefinitions,
  type SettingsOf,
  termsFrom,
} from "../../state/settings";
import { D6_BATTLEFIELD_SETTINGS } from "./battlefield";
import { CAMPAIGN_SETTINGS } from "./campaign";
import { COMBAT_OPTION_SETTINGS } from "./combat-options";
import { GRAPPLING_SETTINGS } from "./grappling";

const rolling = ruleSource("rolling", "opend6");
const rollingRuling = ruleSource("rolling", "ruling");
const initiative = ruleSource("initiative", "text");
const defence = ruleSource("defence", "text");
const range = ruleSource("range", "text");
const visibility = ruleSource("visibility", "text");
const damage = ruleSource("damage", "opend6");
const wounds = ruleSource("wounds", "opend6");

/** Every number and reading of the rules that a GM can change. An entry with no value only gives a term its source. */
export const SETTINGS = {
  ability: ruleSource("characters", "opend6"),
  roundSeconds: numberSetting(ruleSource("time", "opend6"), 5, 1, 60),

  wildOne: { ...rolling, choices: ["complication", "cancel"], value: "complication" },
  rolled: rolling,
  extra: { rule: "modifiers", origin: "module" },
  struck: { rule: "modifiers", origin: "gm" },
  cancelled: rolling,
  cojones: rollingRuling,
  point: rolling,
  mostPoints: numberSetting(rolling, 2, 0, 10),
  leastDice: diceSetting(rollingRuling, 1, 1),
  difficulty: ruleSource("rolling", "gm"),
  leastDifficulty: numberSetting(rollingRuling, 1, 0),

  slots: { ...initiative, choices: ["aboveTen", "everyTen"], value: "aboveTen" },
  slotStep: numberSetting(initiative, 10, 2),
  initiative,
  surprised: numberSetting(ruleSource("surprise", "text"), 3, 0),

  passive: defence,
  helpless: numberSetting(defence, 3, 0),
  partial: diceSetting(defence, -1, -10, 0),
  partialDefence: defence,
  totalDefence: defence,
  attackTotal: defence,
  mustBeat: defence,

  pointBlankMetres: numberSetting(range, 3, 0),
  pointBlank: numberSetting(range, -5),
  shortRange: numberSetting(range, 0),
  mediumRange: numberSetting(range, 5),
  longRange: numberSetting(range, 10),
  visibility,
  leastVisibility: numberSetting(visibility, 3, 1),
  mostVisibility: numberSetting(visibility, 12, 1),
  shotBullets: numberSetting(ruleSource("bullets", "text"), 1, 0),

  weapon: damage,
  damageBonus: damage,
  leastDamage: diceSetting(ruleSource("damage", "ruling"), 1, 1),
  armour: damage,
  damage,
  resisted: damage,

  scratchedFrom: numberSetting(wounds, 1, 1),
  woundedFrom: numberSetting(wounds, 4, 1),
  incapacitatedFrom: numberSetting(wounds, 9, 1),
  mortalFrom: numberSetting(wounds, 13, 1),
  deadFrom: numberSetting(wounds, 16, 1),
  scratched: diceSetting(wounds, -1, -10, 0),
  scratchRounds: numberSetting(wounds, 1, 0),
  wounded: diceSetting(wounds, -1, -10, 0),
  severe: diceSetting(wounds, -2, -10, 0),

  incapacitated: diceSetting(ruleSource("wounds", "ruling"), -2, -10, 0),
  ...COMBAT_OPTION_SETTINGS,
  ...GRAPPLING_SETTINGS,
  ...D6_BATTLEFIELD_SETTINGS,
  ...CAMPAIGN_SETTINGS,
} as const satisfies SettingDefinitions;

export type D6Settings = SettingsOf<typeof SETTINGS>;

/** Makes one labelled part of a pool or a difficulty from a setting, with its value unless another is given. */
export const term = termsFrom("d6", SETTINGS);
