import { CHASE_STARTS } from "../../shared/vehicles/chases";
import { dieSetting, fromText, numberSetting, rulingOn } from "../../state/settings";

export const CONTEST_SETTINGS = {
  order: { ...fromText("initiative"), choices: ["dexterity", "contest"], value: "dexterity" },

  simultaneous: numberSetting(fromText("simultaneous"), 20),
  criticalMain: fromText("simultaneous"),

  largestMargin: fromText("contests"),
  tiedMargin: rulingOn("contests"),
  allFail: rulingOn("contests"),

  chaseStart: { ...rulingOn("chases"), choices: CHASE_STARTS, value: "medium" },
  accident: fromText("chases"),
  ram: rulingOn("chases"),

  outnumbering: numberSetting(fromText("brawls"), -20),
  outnumbered: numberSetting(fromText("brawls"), 20),
  brawlDie: dieSetting(fromText("brawls"), 10),
  brawlDivisor: numberSetting(fromText("brawls"), 2, 1, 100),
  leastBlow: numberSetting(rulingOn("brawls"), 1, 0, 100),

  superiorHolds: fromText("command"),
  rankStep: numberSetting(rulingOn("command"), -10, -100, 0),
  rankLimit: numberSetting(rulingOn("command"), -40, -600, 0),
  equalRanks: rulingOn("command"),
} as const;
