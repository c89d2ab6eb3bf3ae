import { dieSetting, fromText, numberSetting, rulingOn } from "../../state/settings";

export const WOUND_SETTINGS = {
  koBlows: numberSetting(fromText("wounds"), 5, 1, 1000),
  seriousFrom: numberSetting(fromText("wounds"), 5, 1, 1000),
  criticalFrom: numberSetting(fromText("wounds"), 9, 1, 1000),
  lightPenalty: numberSetting(fromText("wounds"), 10),
  seriousPenalty: numberSetting(fromText("wounds"), 20),
  criticalPenalty: numberSetting(fromText("wounds"), 40),

  bleedAmount: numberSetting(fromText("bleeding"), 1, 1, 100),
  seriousRounds: numberSetting(fromText("bleeding"), 5, 1, 1000),
  criticalRounds: numberSetting(fromText("bleeding"), 1, 1, 1000),

  wakeMinutes: numberSetting(fromText("firstAid"), 10, 0, 10000),
  wakeBlows: numberSetting(rulingOn("firstAid"), 1, 1, 100),

  fallMetres: numberSetting(fromText("falls"), 5, 1, 100),
  fallDie: dieSetting(fromText("falls"), 10),
} as const;
