import { amount, modifier, ruling, sides, text } from "../figure-kinds";

export const WOUND_FIGURES = {
  koBlows: amount(text("wounds"), 5, 1, 1000),
  seriousFrom: amount(text("wounds"), 5, 1, 1000),
  criticalFrom: amount(text("wounds"), 9, 1, 1000),
  lightPenalty: modifier(text("wounds"), 10),
  seriousPenalty: modifier(text("wounds"), 20),
  criticalPenalty: modifier(text("wounds"), 40),

  bleedAmount: amount(text("bleeding"), 1, 1, 100),
  seriousRounds: amount(text("bleeding"), 5, 1, 1000),
  criticalRounds: amount(text("bleeding"), 1, 1, 1000),

  wakeMinutes: amount(text("firstAid"), 10, 0, 10000),
  wakeBlows: amount(ruling("firstAid"), 1, 1, 100),

  fallMetres: amount(text("falls"), 5, 1, 100),
  fallDie: sides(text("falls"), 10),
} as const;
