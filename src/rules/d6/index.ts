import type { Ruleset } from "../core/ruleset";
import { sumOf } from "../core/sum";
import { say } from "../core/words";
import { aim } from "./actions/aim";
import { arm } from "./actions/arm";
import { assist, hinder } from "./actions/assist";
import { attack } from "./actions/attack";
import { boost } from "./actions/boost";
import { check } from "./actions/check";
import { endCombat, join, leave } from "./actions/combat";
import { coveringFire, cross } from "./actions/covering-fire";
import { defend } from "./actions/defend";
import { draw } from "./actions/draw";
import { heal } from "./actions/heal";
import { pass } from "./actions/pass";
import { posture } from "./actions/posture";
import { reload } from "./actions/reload";
import { round } from "./actions/round";
import { status } from "./actions/status";
import { wait } from "./actions/wait";
import { settleCovering } from "./attacks/covering";
import { catchUp } from "./catch-up";
import type { D6Character } from "./character";
import { defenceOf } from "./defence";
import { EQUIPMENT } from "./equipment";
import { FIGURES, type D6Settings } from "./figures";
import { GRAPPLING_ACTIONS, settleHolds } from "./grappling";
import { offersOf, toolsOf } from "./offers";
import { SKILLS } from "./skills";
import { STATUSES, statusesOf } from "./statuses";
import { countsTime, isFit } from "./wounds";
import { request } from "./actions/request";
import { withoutTotals } from "./secrets";

const OF_ONE_FIGHT = ["allOut", "covering", "help", "stance", "hasCrushed"];

export const d6: Ruleset<D6Character, D6Settings> = {
  id: "d6",
  figures: FIGURES,
  ladders: [
    ["scratchedFrom", "woundedFrom", "incapacitatedFrom", "mortalFrom", "deadFrom"],
    ["basicFrom", "goodFrom", "superiorFrom", "spectacularFrom", "incredibleFrom"],
    ["leastVisibility", "mostVisibility"],
    ["leastCover", "mostCover"],
    ["leastCoveringBullets", "mostCoveringBullets"],
  ],
  actions: {
    attack,
    aim,
    coveringFire,
    cross,
    assist,
    hinder,
    defend,
    posture,
    draw,
    reload,
    heal,
    check,
    request,
    pass,
    ...GRAPPLING_ACTIONS,
    arm,
    boost,
    round,
    join,
    leave,
    endCombat,
    wait,
    status,
  },
  orders: { reflex: ["dodge", "take"], points: ["0", "1", "2"], resist: ["resist"], request: ["roll"] },
  rolledMarks: ["stance", "covering", "help"],
  spendable: ["points", "cojones"],
  statusKinds: STATUSES.map(({ id, defeated }) => ({ id, defeated })),
  skills: SKILLS,
  equipment: EQUIPMENT,
  isFit,
  countsTime,
  catchUp,
  withoutTotals,
  marksOfCopy: (marks) => marks.filter(({ at, kind }) => !at && !OF_ONE_FIGHT.includes(kind)),
  statuses: statusesOf,
  gauges: (state, character) => [
    { id: "defence", label: say("d6.rule.defence"), icon: "shield", sum: sumOf("number", defenceOf(state, character)) },
  ],
  offers: offersOf,
  tools: toolsOf,
  settle(play) {
    settleHolds(play);
    settleCovering(play);
  },
};
