import {
  defaultsOf,
  dieSetting,
  fromText,
  numberSetting,
  type RuleSource,
  ruleSource,
  rulingOn,
  type SettingDefinitions,
  type SettingsOf,
  termsFrom,
} from "../../state/settings";
import { CDG_BATTLEFIELD_SETTINGS } from "./battlefield";
import { CAMPAIGN_SETTINGS } from "./campaign";
import { CONTEST_SETTINGS, SHOOTING_SETTINGS, WOUND_SETTINGS } from "./fighting";
import { MORALE_SETTINGS } from "./morale";

/** Every number and choice of the rules, with its source. One with no value only names a term or a note. */
export const SETTINGS = {
  lifeBase: numberSetting(rulingOn("characters"), 10, 1, 100),
  lifeDivisor: numberSetting(rulingOn("characters"), 10, 1, 100),
  blowsBase: numberSetting(rulingOn("characters"), 5, 1, 100),
  blowsDivisor: numberSetting(rulingOn("characters"), 20, 1, 200),
  maxLife: fromText("characters"),
  lifeLost: fromText("characters"),

  roundSeconds: numberSetting(rulingOn("initiative"), 5, 1, 600),

  die: fromText("checks"),
  score: fromText("checks"),
  checkDie: dieSetting(fromText("checks"), 100),
  easy: numberSetting(fromText("checks"), -20),
  hard: numberSetting(fromText("checks"), 20),
  veryHard: numberSetting(fromText("checks"), 40),
  otherModifier: fromText("checks"),
  help: numberSetting(rulingOn("cooperation"), -20),
  condition: ruleSource("conditions", "sheet"),
  noNegativeDamage: rulingOn("modifiers"),

  bandDivisor: numberSetting(fromText("grades"), 10, 1, 100),
  fumbleAbove: numberSetting(fromText("grades"), 90, 0, 1000),
  extremes: { ...fromText("grades"), choices: ["modified", "natural"], value: "modified" },

  ...CONTEST_SETTINGS,
  ...SHOOTING_SETTINGS,
  ...WOUND_SETTINGS,

  ...MORALE_SETTINGS,
  ...CDG_BATTLEFIELD_SETTINGS,
  ...CAMPAIGN_SETTINGS,
} as const satisfies SettingDefinitions;

export type CdgSettings = SettingsOf<typeof SETTINGS>;

export const DEFAULTS = defaultsOf(SETTINGS);

/** Makes a term of a sum from a setting, with its label and origin. */
export const term = termsFrom("cdg", SETTINGS);

/** Where a setting comes from, for a note that applies it. */
export const ruleSourceOf = (name: keyof typeof SETTINGS): RuleSource => ({
  rule: SETTINGS[name].rule,
  origin: SETTINGS[name].origin,
});
