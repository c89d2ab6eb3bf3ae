import { alight, board } from "../core/battlefield/boarding";
import { chargeAreas } from "../core/battlefield/charges";
import { coverAction } from "../core/battlefield/cover";
import { BATTLEFIELD_LADDERS, PLACE_MARKS } from "../core/battlefield/game";
import { lightAction } from "../core/battlefield/light";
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
import { contest } from "./actions/contest";
import { coveringFire, cross, moveUnderFire } from "./actions/covering-fire";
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
import { cleanUpCoveringFire, coveringAreas } from "./attacks/covering-fire";
import { health } from "./bars";
import { blast, detonate, setCharge } from "./battlefield/explosives";
import { COVERS, GAME } from "./battlefield/game";
import { fall, hazard } from "./battlefield/hazards";
import { buttonsOf, gmButtonsOf } from "./buttons";
import { campaign, CAMPAIGN_ACTIONS } from "./campaign";
import { briefOf, targetOfTest } from "./card";
import type { D6Character } from "./character";
import { defenceOf } from "./conditions/defence";
import { canAct, countsTime } from "./conditions/wounds";
import { STOCK } from "./equipment";
import { cleanUpHolds, GRAPPLING_ACTIONS } from "./grappling";
import { markSchema } from "./marks";
import { modifiers } from "./modifiers";
import { withoutTotals } from "./secrets";
import { type D6Settings, SETTINGS } from "./settings";
import { DIFFICULTIES } from "./settings/campaign";
import { COMBAT_SKILLS, SKILLS } from "./skills";
import { setStatus, STATUSES, statusesOf } from "./statuses";
import { tactics } from "./tactics";
import { chase, crash, ram } from "./vehicles/actions";
import { BLANK_CHARACTER, D6_VEHICLES } from "./vehicles/vehicle";

/** The marks that mean something only in the fight where they were made. */
const FIGHT_ONLY_MARKS = ["allOut", "covering", "help", "stance", "hasCrushed", ...PLACE_MARKS];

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
  contest,
  request,
  pass,
  ...GRAPPLING_ACTIONS,
  move: moveUnderFire,
  cover: coverAction(GAME),
  light: lightAction(GAME),
  hazard,
  fall,
  blast,
  setCharge,
  detonate,
  board,
  alight,
  crash,
  chase,
  ram,
  ...CAMPAIGN_ACTIONS,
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
    ["coveringRadius", "mostCoveringRadius"],
    ["quarterCover", "halfCover", "threeQuartersCover"],
    ["dentedFrom", "damagedFrom", "crippledFrom", "outOfControlFrom", "destroyedFrom"],
    DIFFICULTIES,
    ["leastAttribute", "mostAttribute"],
    ...BATTLEFIELD_LADDERS,
  ],
  actions: ACTIONS,
  standingOrders: { reflex: ["dodge", "take"], points: ["0", "1", "2"], resist: ["resist"], request: ["roll"] },
  rolledMarks: ["stance", "covering", "help"],
  spendable: ["points", "cojones"],
  paidMarks: ["dropped", "charge"],
  markSchema,
  oddsAssumption: i18n("odds.assumption"),
  statusKinds: STATUSES.map(({ id, defeated }) => ({ id, defeated })),
  bars: { health },
  skills: SKILLS,
  startingSkills: COMBAT_SKILLS,
  equipment: STOCK,
  covers: COVERS,
  vehicles: { stock: D6_VEHICLES, blank: BLANK_CHARACTER },
  areasOf: (state, character) => [...coveringAreas(state, character), ...chargeAreas(character)],
  setStatus,
  canAct,
  countsTime,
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
  campaign,
  modifiers,
  gmButtons: gmButtonsOf,
  cleanUp(play) {
    cleanUpHolds(play);
    cleanUpCoveringFire(play);
  },
};
