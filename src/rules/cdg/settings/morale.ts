import { dieSetting, fromText, numberSetting, rulingOn, type TextSetting } from "../../state/settings";

/** The GM may type another name for each rank. */
const rankName: TextSetting = { ...rulingOn("ranks"), caption: true, value: "" };

/** The settings of morale, and of the chain of command on which it depends. */
export const MORALE_SETTINGS = {
  initialMorale: fromText("morale"),
  superior: fromText("morale"),
  gains: rulingOn("morale"),
  losses: rulingOn("morale"),
  leastMorale: numberSetting(rulingOn("morale"), 0, 0, 50),
  mostMorale: numberSetting(rulingOn("morale"), 100, 50, 1000),
  lossDie: dieSetting(fromText("morale"), 10),
  gainDie: dieSetting(fromText("morale"), 10),
  shakenRounds: numberSetting(fromText("morale"), 2, 1, 100),
  heartenedRounds: numberSetting(fromText("morale"), 2, 1, 100),
  heartened: numberSetting(fromText("morale"), -20),

  collapseLoss: numberSetting(fromText("collapse"), 8, 1, 1000),
  collapsePercent: numberSetting(rulingOn("collapse"), 50, 1, 1000),
  collapseDie: dieSetting(rulingOn("collapse"), 10),
  apathyUpTo: numberSetting(rulingOn("collapse"), 5, 0, 1000),
  apathetic: numberSetting(rulingOn("collapse"), 20),

  dueChecks: { ...rulingOn("noticing"), choices: ["gather", "send"], value: "gather" },
  successor: rulingOn("succession"),

  rank0: rankName,
  rank1: rankName,
  rank2: rankName,
  rank3: rankName,
  rank4: rankName,
  rank5: rankName,
  rank6: rankName,
} as const;
