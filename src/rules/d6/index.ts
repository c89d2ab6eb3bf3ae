import type { Ruleset } from "../core/ruleset";
import type { D6Character } from "./character";
import { EQUIPMENT } from "./equipment";
import { FIGURES, type D6Settings } from "./figures";
import { SKILLS } from "./skills";

export const d6: Ruleset<D6Character, D6Settings> = {
  id: "d6",
  figures: FIGURES,
  actions: {},
  statusKinds: [],
  skills: SKILLS,
  equipment: EQUIPMENT,
  isFit: () => true,
  statuses: () => [],
  gauges: () => [],
  offers: () => [],
};
