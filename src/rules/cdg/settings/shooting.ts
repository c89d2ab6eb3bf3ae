import { dieSetting, fromText, modifierSetting, numberSetting, ruling } from "./define";

/** The book's tables of cover, unjamming and reloading are not in our source, so these are rulings. */
export const SHOOTING_SETTINGS = {
  shortRange: modifierSetting(ruling("shooting"), 0),
  mediumRange: modifierSetting(ruling("shooting"), 20),
  longRange: modifierSetting(ruling("shooting"), 40),
  aim: modifierSetting(ruling("shooting"), -20),
  criticalFactor: numberSetting(fromText("shooting"), 2, 1, 10),
  lowDivisor: numberSetting(fromText("shooting"), 2, 1, 10),
  leastDamage: numberSetting(ruling("shooting"), 1, 0, 100),

  lightCover: modifierSetting(ruling("cover"), 10),
  halfCover: modifierSetting(ruling("cover"), 20),
  heavyCover: modifierSetting(ruling("cover"), 40),
  slitCover: modifierSetting(ruling("cover"), 60),

  hitStep: numberSetting(fromText("bursts"), 20, 1, 100),
  furtherHits: fromText("bursts"),
  spread: modifierSetting(fromText("bursts"), 20),

  jamDie: dieSetting(fromText("jams"), 10),
  handling: ruling("jams"),
} as const;
