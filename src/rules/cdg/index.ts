import type { Ruleset } from "../core/ruleset";
import { check } from "./actions/check";
import { endCombat, join, leave } from "./actions/combat";
import { morale } from "./actions/morale";
import { pass } from "./actions/pass";
import { round } from "./actions/round";
import { status } from "./actions/status";
import { wait } from "./actions/wait";
import type { CdgCharacter } from "./character";
import { trimEffects } from "./effects";
import { EQUIPMENT } from "./equipment";
import { FIGURES, type CdgSettings } from "./figures";
import { gaugesOf } from "./gauges";
import { offersOf, toolsOf } from "./offers";
import { SKILLS } from "./skills";
import { STATUS_KINDS, statusesOf } from "./statuses";
import { isFit } from "./vitals";

export const cdg: Ruleset<CdgCharacter, CdgSettings> = {
  id: "cdg",
  figures: FIGURES,
  actions: { check, morale, round, pass, join, leave, endCombat, wait, status },
  statusKinds: STATUS_KINDS,
  skills: SKILLS,
  equipment: EQUIPMENT,
  isFit,
  statuses: statusesOf,
  gauges: gaugesOf,
  offers: offersOf,
  tools: toolsOf,
  settle: trimEffects,
};
