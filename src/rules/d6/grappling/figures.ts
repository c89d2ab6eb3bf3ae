import type { Figures } from "../../core/figures";
import { DIE } from "../code";

const number = { unit: "number", min: 0, max: 100 } as const;
const dice = { unit: "code", min: 0, max: 10 * DIE } as const;

export const GRAPPLING_FIGURES = {
  resistance: { rule: "grappling", origin: "text" },
  noResistance: { rule: "grappling", origin: "ruling" },
  tieResists: { rule: "grappling", origin: "ruling" },
  knockDownDamage: { rule: "knockDown", origin: "text", ...dice, value: DIE },
  knockDownBonus: { rule: "knockDown", origin: "ruling" },
  snatchMargin: { rule: "disarm", origin: "ruling", ...number, min: 1, value: 5 },
  neck: { rule: "strangle", origin: "text", ...number, value: 9 },
  asphyxia: { rule: "strangle", origin: "ruling", ...number, value: 5 },
  asphyxiaStep: { rule: "strangle", origin: "ruling", ...number, value: 5 },
  lockWillpower: { rule: "lock", origin: "text", ...number, value: 6 },
  lockPain: { rule: "lock", origin: "ruling" },
  throwDamage: { rule: "throw", origin: "text", ...dice, value: DIE },
  throwBonus: { rule: "throw", origin: "ruling" },
  throwCentimetres: { rule: "throw", origin: "text", ...number, max: 1000, value: 50 },
  surface: { rule: "throw", origin: "gm" },
} as const satisfies Figures;
