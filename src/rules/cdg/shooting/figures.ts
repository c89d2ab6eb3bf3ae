import { amount, modifier, ruling, sides, text } from "../figure-kinds";

/** The book's tables of cover, unjamming and reloading are not in our source, so these are rulings. */
export const SHOOTING_FIGURES = {
  shortRange: modifier(ruling("shooting"), 0),
  mediumRange: modifier(ruling("shooting"), 20),
  longRange: modifier(ruling("shooting"), 40),
  aim: modifier(ruling("shooting"), -20),
  criticalFactor: amount(text("shooting"), 2, 1, 10),
  lowDivisor: amount(text("shooting"), 2, 1, 10),
  leastDamage: amount(ruling("shooting"), 1, 0, 100),

  lightCover: modifier(ruling("cover"), 10),
  halfCover: modifier(ruling("cover"), 20),
  heavyCover: modifier(ruling("cover"), 40),
  slitCover: modifier(ruling("cover"), 60),

  hitStep: amount(text("bursts"), 20, 1, 100),
  furtherHits: text("bursts"),
  spread: modifier(text("bursts"), 20),

  jamDie: sides(text("jams"), 10),
  handling: ruling("jams"),
} as const;
