import { diceSetting, numberSetting, ruleSource, type SettingDefinitions } from "../../state/settings";

const asphyxia = ruleSource("strangle", "ruling");

export const GRAPPLING_SETTINGS = {
  resistance: ruleSource("grappling", "text"),
  noResistance: ruleSource("grappling", "ruling"),
  tieResists: ruleSource("grappling", "ruling"),
  knockDownDamage: diceSetting(ruleSource("knockDown", "text"), 1, 0),
  knockDownBonus: ruleSource("knockDown", "ruling"),
  snatchMargin: numberSetting(ruleSource("disarm", "ruling"), 5, 1),
  neck: numberSetting(ruleSource("strangle", "text"), 9, 0),
  asphyxia: numberSetting(asphyxia, 5, 0),
  asphyxiaStep: numberSetting(asphyxia, 5, 0),
  lockWillpower: numberSetting(ruleSource("lock", "text"), 6, 0),
  lockPain: ruleSource("lock", "ruling"),
  throwDamage: diceSetting(ruleSource("throw", "text"), 1, 0),
  throwBonus: ruleSource("throw", "ruling"),
  throwCentimetres: numberSetting(ruleSource("throw", "text"), 50, 0, 1000),
  surface: ruleSource("throw", "gm"),
} as const satisfies SettingDefinitions;
