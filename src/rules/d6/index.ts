import { sumOf } from "../dice/sum";
import type { Ruleset } from "../engine/ruleset";
import { BATTLEFIELD_LADDERS, PLACE_MARKS } from "../shared/battlefield";
import { coverAction } from "../shared/cover";
import { chargeAreas } from "../shared/explosives/charges";
import { lightAction } from "../shared/light";
import { alight, board } from "../shared/vehicles/boarding";
import { i18n } from "../state/text";
import { endCombat, join, leave } from "./actions/combat";
import { pass } from "./actions/pass";
import { status } from "./actions/status";
import { wait } from "./actions/wait";
import { aim } from "./attacks/aim";
import { assist, hinder } from "./attacks/assist";
import { attack } from "./attacks/attack";
import { draw, reload } from "./attacks/draw-reload";
import { COVERS, GAME } from "./basics";
import { blast, detonate, setCharge } from "./battlefield/explosives";
import { fall, hazard } from "./battlefield/hazards";
import { buttonsOf, gmButtonsOf } from "./buttons";
import { campaign, CAMPAIGN_ACTIONS } from "./campaign";
import { briefOf, targetOfTest } from "./card";
import type { D6Character } from "./character";
import { STOCK } from "./character/equipment";
import { COMBAT_SKILLS, SKILLS } from "./character/skills";
import { coveringFire, cross, moveUnderFire } from "./covering-fire/actions";
import { cleanUpCoveringFire, coveringAreas } from "./covering-fire/fire";
import { defend, posture } from "./defence/actions";
import { defenceOf } from "./defence/defence";
import { cleanUpHolds, GRAPPLING_ACTIONS } from "./grappling";
import { markSchema } from "./marks";
import { modifiers } from "./modifiers";
import { check } from "./rolling/check";
import { contest } from "./rolling/contest";
import { request } from "./rolling/request";
import { withoutTotals } from "./secrets";
import { type D6Settings, SETTINGS } from "./settings";
import { DIFFICULTIES } from "./settings/campaign";
import { setStatus, STATUSES, statusesOf } from "./statuses";
import { tactics } from "./tactics";
import { arm, boost } from "./turns/boost";
import { round } from "./turns/round";
import { chase, crash, ram } from "./vehicles/actions";
import { BLANK_CHARACTER, D6_VEHICLES } from "./vehicles/vehicle";
import { health } from "./wounds/bars";
import { heal } from "./wounds/heal";
import { canAct, countsTime } from "./wounds/wounds";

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

declare module "../engine/intent" {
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
