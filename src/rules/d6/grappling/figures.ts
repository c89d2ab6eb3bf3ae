import type { SettingDefinitions } from "../../core/settings";
import { dice, from, number } from "../figure-kinds";

const asphyxia = from("strangle", "ruling");

export const GRAPPLING_FIGURES = {
  resistance: from("grappling", "text"),
  noResistance: from("grappling", "ruling"),
  tieResists: from("grappling", "ruling"),
  knockDownDamage: dice(from("knockDown", "text"), 1, 0),
  knockDownBonus: from("knockDown", "ruling"),
  snatchMargin: number(from("disarm", "ruling"), 5, 1),
  neck: number(from("strangle", "text"), 9, 0),
  asphyxia: number(asphyxia, 5, 0),
  asphyxiaStep: number(asphyxia, 5, 0),
  lockWillpower: number(from("lock", "text"), 6, 0),
  lockPain: from("lock", "ruling"),
  throwDamage: dice(from("throw", "text"), 1, 0),
  throwBonus: from("throw", "ruling"),
  throwCentimetres: number(from("throw", "text"), 50, 0, 1000),
  surface: from("throw", "gm"),
} as const satisfies SettingDefinitions;
