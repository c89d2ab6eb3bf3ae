import type { TextSetting } from "../../state/settings";
import { dieSetting, fromText, modifierSetting, numberSetting, ruling } from "./define";

/** The GM may type another name for each rank. */
const rankName: TextSetting = { ...ruling("ranks"), caption: true, value: "" };

/** The settings of morale, and of the chain of command on which it depends. */
export const MORALE_SETTINGS = {
  initialMorale: fromText("morale"),
  superior: fromText("morale"),
  gains: ruling("morale"),
  losses: ruling("morale"),
  leastMorale: numberSetting(ruling("morale"), 0, 0, 50),
  mostMorale: numberSetting(ruling("morale"), 100, 50, 1000),
  lossDie: dieSetting(fromText("morale"), 10),
  gainDie: dieSetting(fromText("morale"), 10),
  shakenRounds: numberSetting(fromText("morale"), 2, 1, 100),
  heartenedRounds: numberSetting(fromText("morale"), 2, 1, 100),
  heartened: modifierSetting(fromText("morale"), -20),

  collapseLoss: numberSetting(fromText("collapse"), 8, 1, 1000),
  collapsePercent: numberSetting(ruling("collapse"), 50, 1, 1000),
  collapseDie: dieSetting(ruling("collapse"), 10),
  apathyUpTo: numberSetting(ruling("collapse"), 5, 0, 1000),
  apathetic: modifierSetting(ruling("collapse"), 20),

  dueChecks: { ...ruling("noticing"), choices: ["gather", "send"], value: "gather" },
  successor: ruling("succession"),

  rank0: rankName,
  rank1: rankName,
  rank2: rankName,
  rank3: rankName,
  rank4: rankName,
  rank5: rankName,
  rank6: rankName,
} as const;
