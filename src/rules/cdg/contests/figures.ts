import { amount, modifier, ruling, sides, text } from "../figure-kinds";

export const CONTEST_FIGURES = {
  order: { ...text("initiative"), choices: ["dexterity", "contest"], value: "dexterity" },

  simultaneous: modifier(text("simultaneous"), 20),
  criticalMain: text("simultaneous"),

  largestMargin: text("contests"),
  tiedMargin: ruling("contests"),
  allFail: ruling("contests"),

  chaseStart: { ...ruling("chases"), choices: ["contact", "short", "medium", "long"], value: "medium" },
  accident: text("chases"),
  ram: ruling("chases"),

  outnumbering: modifier(text("brawls"), -20),
  outnumbered: modifier(text("brawls"), 20),
  brawlDie: sides(text("brawls"), 10),
  brawlDivisor: amount(text("brawls"), 2, 1, 100),
  leastBlow: amount(ruling("brawls"), 1, 0, 100),

  superiorHolds: text("command"),
  rankStep: amount(ruling("command"), -10, -100, 0),
  rankLimit: amount(ruling("command"), -40, -600, 0),
  equalRanks: ruling("command"),
} as const;
