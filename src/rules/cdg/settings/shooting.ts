import { dieSetting, fromText, numberSetting, rulingOn } from "../../state/settings";

/** The book's tables of cover, unjamming and reloading are not in our source, so these are rulings. */
export const SHOOTING_SETTINGS = {
  shortRange: numberSetting(rulingOn("shooting"), 0),
  mediumRange: numberSetting(rulingOn("shooting"), 20),
  longRange: numberSetting(rulingOn("shooting"), 40),
  aim: numberSetting(rulingOn("shooting"), -20),
  criticalFactor: numberSetting(fromText("shooting"), 2, 1, 10),
  lowDivisor: numberSetting(fromText("shooting"), 2, 1, 10),
  leastDamage: numberSetting(rulingOn("shooting"), 1, 0, 100),

  lightCover: numberSetting(rulingOn("cover"), 10),
  halfCover: numberSetting(rulingOn("cover"), 20),
  heavyCover: numberSetting(rulingOn("cover"), 40),
  slitCover: numberSetting(rulingOn("cover"), 60),

  hitStep: numberSetting(fromText("bursts"), 20, 1, 100),
  furtherHits: fromText("bursts"),
  spread: numberSetting(fromText("bursts"), 20),

  jamDie: dieSetting(fromText("jams"), 10),
  handling: rulingOn("jams"),
} as const;
