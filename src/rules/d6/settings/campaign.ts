import { diceSetting, numberSetting, ruleSource, type SettingDefinitions } from "../../state/settings";

const rolling = ruleSource("rolling", "opend6");
const making = ruleSource("making", "opend6");
const rest = ruleSource("rest", "opend6");

/** OpenD6's names for difficulties, easiest first. */
export const DIFFICULTIES = ["veryEasy", "easy", "moderate", "difficult", "veryDifficult", "heroic"] as const;

export const CAMPAIGN_SETTINGS = {
  veryEasy: numberSetting(rolling, 5, 1),
  easy: numberSetting(rolling, 10, 1),
  moderate: numberSetting(rolling, 15, 1),
  difficult: numberSetting(rolling, 20, 1),
  veryDifficult: numberSetting(rolling, 25, 1),
  heroic: numberSetting(rolling, 30, 1),

  attributeDice: diceSetting(making, 18, 6, 60),
  leastAttribute: diceSetting(making, 1, 1),
  mostAttribute: diceSetting(making, 5, 1),
  skillDice: diceSetting(making, 7, 0, 60),
  mostAdvance: diceSetting(making, 3, 1),
  specialisationsPerDie: numberSetting(making, 3, 1, 10),

  attributeCost: numberSetting(ruleSource("improving", "opend6"), 10, 1),

  woundedRestDays: numberSetting(rest, 3, 1),
  woundedRestNeeds: numberSetting(rest, 6, 1),
  incapacitatedRestDays: numberSetting(rest, 14, 1),
  incapacitatedRestNeeds: numberSetting(rest, 8, 1),
} as const satisfies SettingDefinitions;
