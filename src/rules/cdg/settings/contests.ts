import { CHASE_STARTS } from "../../shared/vehicles/chases";
import { dieSetting, fromText, modifierSetting, numberSetting, ruling } from "./define";

export const CONTEST_SETTINGS = {
  order: { ...fromText("initiative"), choices: ["dexterity", "contest"], value: "dexterity" },

  simultaneous: modifierSetting(fromText("simultaneous"), 20),
  criticalMain: fromText("simultaneous"),

  largestMargin: fromText("contests"),
  tiedMargin: ruling("contests"),
  allFail: ruling("contests"),

  chaseStart: { ...ruling("chases"), choices: CHASE_STARTS, value: "medium" },
  accident: fromText("chases"),
  ram: ruling("chases"),

  outnumbering: modifierSetting(fromText("brawls"), -20),
  outnumbered: modifierSetting(fromText("brawls"), 20),
  brawlDie: dieSetting(fromText("brawls"), 10),
  brawlDivisor: numberSetting(fromText("brawls"), 2, 1, 100),
  leastBlow: numberSetting(ruling("brawls"), 1, 0, 100),

  superiorHolds: fromText("command"),
  rankStep: numberSetting(ruling("command"), -10, -100, 0),
  rankLimit: numberSetting(ruling("command"), -40, -600, 0),
  equalRanks: ruling("command"),
} as const;
