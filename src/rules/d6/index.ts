import type { Ruleset } from "../core/ruleset";
import { sumOf } from "../core/sum";
import { say } from "../core/words";
import { arm } from "./actions/arm";
import { attack } from "./actions/attack";
import { boost } from "./actions/boost";
import { check } from "./actions/check";
import { endCombat, join, leave } from "./actions/combat";
import { defend } from "./actions/defend";
import { pass } from "./actions/pass";
import { reload } from "./actions/reload";
import { round } from "./actions/round";
import { status } from "./actions/status";
import { wait } from "./actions/wait";
import type { D6Character } from "./character";
import { defenceOf } from "./defence";
import { EQUIPMENT } from "./equipment";
import { FIGURES, type D6Settings } from "./figures";
import { offersOf } from "./offers";
import { SKILLS } from "./skills";
import { STATUSES, statusesOf } from "./statuses";
import { isFit } from "./wounds";

export const d6: Ruleset<D6Character, D6Settings> = {
  id: "d6",
  figures: FIGURES,
  actions: { attack, defend, reload, check, pass, arm, boost, round, join, leave, endCombat, wait, status },
  statusKinds: STATUSES.map(({ id, defeated }) => ({ id, defeated })),
  skills: SKILLS,
  equipment: EQUIPMENT,
  isFit,
  statuses: statusesOf,
  gauges: (state, character) => [
    { id: "defence", label: say("d6.rule.defence"), icon: "shield", sum: sumOf("number", defenceOf(state, character)) },
  ],
  offers: offersOf,
};
