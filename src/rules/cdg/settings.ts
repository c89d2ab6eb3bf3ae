import { defaultsOf, termsFrom, type RuleSource, type SettingDefinitions, type SettingsOf } from "../core/settings";
import { CONTEST_FIGURES } from "./contests/figures";
import { DUE_FIGURES } from "./due/figures";
import { amount, modifier, ruling, sides, text } from "./figure-kinds";
import { RANK_FIGURES } from "./ranks";
import { SHOOTING_FIGURES } from "./shooting/figures";
import { WOUND_FIGURES } from "./wounds/figures";

export const SETTINGS = {
  lifeBase: amount(ruling("characters"), 10, 1, 100),
  lifeDivisor: amount(ruling("characters"), 10, 1, 100),
  blowsBase: amount(ruling("characters"), 5, 1, 100),
  blowsDivisor: amount(ruling("characters"), 20, 1, 200),
  maxLife: text("characters"),
  lifeLost: text("characters"),

  roundSeconds: amount(ruling("initiative"), 5, 1, 600),

  die: text("checks"),
  score: text("checks"),
  checkDie: sides(text("checks"), 100),
  easy: modifier(text("checks"), -20),
  hard: modifier(text("checks"), 20),
  veryHard: modifier(text("checks"), 40),
  otherModifier: text("checks"),

  bandDivisor: amount(text("grades"), 10, 1, 100),
  fumbleAbove: amount(text("grades"), 90, 0, 1000),
  extremes: { ...text("grades"), choices: ["modified", "natural"], value: "modified" },

  ...CONTEST_FIGURES,
  ...SHOOTING_FIGURES,
  ...WOUND_FIGURES,

  initialMorale: text("morale"),
  superior: text("morale"),
  gains: ruling("morale"),
  losses: ruling("morale"),
  leastMorale: amount(ruling("morale"), 0, 0, 50),
  mostMorale: amount(ruling("morale"), 100, 50, 1000),
  lossDie: sides(text("morale"), 10),
  gainDie: sides(text("morale"), 10),
  shakenRounds: amount(text("morale"), 2, 1, 100),
  heartenedRounds: amount(text("morale"), 2, 1, 100),
  heartened: modifier(text("morale"), -20),

  collapseLoss: amount(text("collapse"), 8, 1, 1000),
  collapsePercent: amount(ruling("collapse"), 50, 1, 1000),
  collapseDie: sides(ruling("collapse"), 10),
  apathyUpTo: amount(ruling("collapse"), 5, 0, 1000),
  apathetic: modifier(ruling("collapse"), 20),
  ...DUE_FIGURES,
  ...RANK_FIGURES,
} as const satisfies SettingDefinitions;

export type CdgSettings = SettingsOf<typeof SETTINGS>;

export const DEFAULTS = defaultsOf(SETTINGS);

export const term = termsFrom("cdg", SETTINGS);

/** For a note that applies one of the definitions. */
export const sourceOf = (name: keyof typeof SETTINGS): RuleSource => ({
  rule: SETTINGS[name].rule,
  origin: SETTINGS[name].origin,
});
