import type { Ruleset } from "../core/ruleset";
import { sumOf } from "../core/sum";
import { i18n } from "../core/text";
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
import { request } from "./actions/request";
import { round } from "./actions/round";
import { status } from "./actions/status";
import { wait } from "./actions/wait";
import { cleanUpCoveringFire } from "./attacks/covering-fire";
import { health } from "./bars";
import { buttonsOf, gmButtonsOf } from "./buttons";
import { briefOf, targetOfTest } from "./card";
import { catchUp } from "./catch-up";
import type { D6Character } from "./character";
import { defenceOf } from "./conditions/defence";
import { canAct, countsTime } from "./conditions/wounds";
import { EQUIPMENT, GEAR } from "./equipment";
import { cleanUpHolds, GRAPPLING_ACTIONS } from "./grappling";
import { markSchema } from "./marks";
import { modifiers } from "./modifiers";
import { withoutTotals } from "./secrets";
import { SETTINGS, type D6Settings } from "./settings";
import { SKILLS } from "./skills";
import { STATUSES, statusesOf } from "./statuses";
import { tactics } from "./tactics";

/** The marks that mean something only in the fight where they were made. */
const FIGHT_ONLY_MARKS = ["allOut", "covering", "help", "stance", "hasCrushed"];

const ACTIONS = {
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
};

declare module "../core/intent" {
  interface ActionTables {
    d6: typeof ACTIONS;
  }
}

export const d6: Ruleset<D6Character, D6Settings> = {
  id: "d6",
  settingDefinitions: SETTINGS,
  ascendingSettings: [
    ["scratchedFrom", "woundedFrom", "incapacitatedFrom", "mortalFrom", "deadFrom"],
    ["basicFrom", "goodFrom", "superiorFrom", "spectacularFrom", "incredibleFrom"],
    ["leastVisibility", "mostVisibility"],
    ["leastCover", "mostCover"],
    ["leastCoveringBullets", "mostCoveringBullets"],
  ],
  actions: ACTIONS,
  standingOrders: { reflex: ["dodge", "take"], points: ["0", "1", "2"], resist: ["resist"], request: ["roll"] },
  rolledMarks: ["stance", "covering", "help"],
  spendable: ["points", "cojones"],
  markSchema,
  oddsAssumption: i18n("odds.assumption"),
  statusKinds: STATUSES.map(({ id, defeated }) => ({ id, defeated })),
  bars: { health },
  skills: SKILLS,
  equipment: [...EQUIPMENT, ...GEAR],
  canAct,
  countsTime,
  catchUp,
  withoutTotals,
  marksOfCopy: (marks) => marks.filter(({ at, kind }) => !at && !FIGHT_ONLY_MARKS.includes(kind)),
  briefOf,
  targetOfTest,
  statuses: statusesOf,
  gauges: (state, character) => [
    {
      id: "defence",
      label: i18n("d6.rule.defence"),
      icon: "shield",
      sum: sumOf("number", defenceOf(state, character)),
    },
  ],
  buttons: buttonsOf,
  tactics,
  modifiers,
  gmButtons: gmButtonsOf,
  cleanUp(play) {
    cleanUpHolds(play);
    cleanUpCoveringFire(play);
  },
};
