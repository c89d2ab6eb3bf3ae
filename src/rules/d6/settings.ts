import { termsFrom, type SettingDefinitions, type SettingsOf } from "../core/settings";
import { dice, from, number } from "./figure-kinds";
import { GRAPPLING_FIGURES } from "./grappling/figures";
import { OPTION_FIGURES } from "./option-figures";

const rolling = from("rolling", "opend6");
const rollingRuling = from("rolling", "ruling");
const initiative = from("initiative", "text");
const defence = from("defence", "text");
const range = from("range", "text");
const visibility = from("visibility", "text");
const damage = from("damage", "opend6");
const wounds = from("wounds", "opend6");

export const SETTINGS = {
  ability: from("characters", "opend6"),
  roundSeconds: number(from("time", "opend6"), 5, 1, 60),

  wildOne: { ...rolling, choices: ["complication", "cancel"], value: "complication" },
  rolled: rolling,
  cancelled: rolling,
  cojones: rollingRuling,
  point: rolling,
  mostPoints: number(rolling, 2, 0, 10),
  leastDice: dice(rollingRuling, 1, 1),
  difficulty: from("rolling", "gm"),
  leastDifficulty: number(rollingRuling, 1, 0),

  slots: { ...initiative, choices: ["aboveTen", "everyTen"], value: "aboveTen" },
  slotStep: number(initiative, 10, 2),
  initiative,
  surprised: number(from("surprise", "text"), 3, 0),

  passive: defence,
  helpless: number(defence, 3, 0),
  partial: dice(defence, -1, -10, 0),
  partialDefence: defence,
  totalDefence: defence,
  attackTotal: defence,
  mustBeat: defence,

  pointBlankMetres: number(range, 3, 0),
  pointBlank: number(range, -5),
  shortRange: number(range, 0),
  mediumRange: number(range, 5),
  longRange: number(range, 10),
  visibility,
  leastVisibility: number(visibility, 3, 1),
  mostVisibility: number(visibility, 12, 1),
  shotBullets: number(from("bullets", "text"), 1, 0),

  weapon: damage,
  damageBonus: damage,
  leastDamage: dice(from("damage", "ruling"), 1, 1),
  armour: damage,
  damage,
  resisted: damage,

  scratchedFrom: number(wounds, 1, 1),
  woundedFrom: number(wounds, 4, 1),
  incapacitatedFrom: number(wounds, 9, 1),
  mortalFrom: number(wounds, 13, 1),
  deadFrom: number(wounds, 16, 1),
  scratched: dice(wounds, -1, -10, 0),
  scratchRounds: number(wounds, 1, 0),
  wounded: dice(wounds, -1, -10, 0),
  severe: dice(wounds, -2, -10, 0),

  incapacitated: dice(from("wounds", "ruling"), -2, -10, 0),
  ...OPTION_FIGURES,
  ...GRAPPLING_FIGURES,
} as const satisfies SettingDefinitions;

export type D6Settings = SettingsOf<typeof SETTINGS>;

export const term = termsFrom("d6", SETTINGS);
