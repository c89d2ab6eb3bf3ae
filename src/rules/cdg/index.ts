import { alight, board } from "../core/battlefield/boarding";
import { chargeAreas } from "../core/battlefield/charges";
import { coverAction } from "../core/battlefield/cover";
import { BATTLEFIELD_LADDERS } from "../core/battlefield/game";
import { lightAction } from "../core/battlefield/light";
import { makeMove, MOVE, planMove } from "../core/battlefield/move";
import type { Ruleset } from "../core/ruleset";
import { check } from "./actions/check";
import { endCombat, join, leave } from "./actions/combat";
import { morale } from "./actions/morale";
import { pass } from "./actions/pass";
import { request } from "./actions/request";
import { round } from "./actions/round";
import { status } from "./actions/status";
import { wait } from "./actions/wait";
import { BARS } from "./bars";
import { blast, detonate, setCharge } from "./battlefield/explosives";
import { COVERS, GAME } from "./battlefield/game";
import { hazard } from "./battlefield/hazard";
import { buttonsOf, gmButtonsOf } from "./buttons";
import { campaign, CAMPAIGN_ACTIONS } from "./campaign";
import { briefOf, targetOfTest } from "./card";
import type { CdgCharacter } from "./character";
import { STOCK } from "./character/equipment";
import { gaugesOf } from "./character/gauges";
import { SKILLS } from "./character/skills";
import { canAct } from "./character/vitals";
import { assign, side, succeed, vacate } from "./command/actions";
import { boardOf } from "./command/board";
import { CONTEST_ACTIONS } from "./contests";
import { afterDeletion, afterEdit, death, marksOfCopy } from "./document-changes";
import { dismissDue, sendDue } from "./due-checks/actions";
import { cleanUp } from "./due-checks/clean-up";
import { reminderOf } from "./due-checks/reminder";
import { defineAction } from "./game";
import { markSchema } from "./marks";
import { modifiers } from "./modifiers";
import { withoutGauges } from "./secrets";
import { type CdgSettings, SETTINGS } from "./settings";
import { aim } from "./shooting/aim";
import { attack } from "./shooting/attack";
import { reload, unjam } from "./shooting/unjam-reload";
import { setStatus, STATUS_KINDS, statusesOf } from "./statuses";
import { tactics } from "./tactics";
import { accident } from "./vehicles/accident";
import { BLANK_CHARACTER, CDG_VEHICLES } from "./vehicles/vehicle";
import { countsTime } from "./wounds/bleeding";
import { firstAid } from "./wounds/first-aid";
import { fall, heal, hurt } from "./wounds/gm-actions";

const ACTIONS = {
  check,
  request,
  morale,
  round,
  pass,
  join,
  leave,
  endCombat,
  wait,
  status,
  attack,
  aim,
  unjam,
  reload,
  firstAid,
  hurt,
  fall,
  heal,
  ...CONTEST_ACTIONS,
  move: defineAction({ ...MOVE, plan: planMove, run: makeMove }),
  cover: coverAction(GAME),
  light: lightAction(GAME),
  hazard,
  blast,
  setCharge,
  detonate,
  board,
  alight,
  accident,
  ...CAMPAIGN_ACTIONS,
  sendDue,
  dismissDue,
  death,
  assign,
  side,
  vacate,
  succeed,
};

declare module "../core/intent" {
  interface ActionTables {
    cdg: typeof ACTIONS;
  }
}

/** The ruleset of Comandos de Guerra. */
export const cdg: Ruleset<CdgCharacter, CdgSettings> = {
  id: "cdg",
  settingDefinitions: SETTINGS,
  ascendingSettings: [
    ["seriousFrom", "criticalFrom"],
    ["lightCover", "halfCover", "heavyCover", "slitCover"],
    ["leastMorale", "mostMorale"],
    ["lightRestDays", "seriousRestDays", "criticalRestDays"],
    ...BATTLEFIELD_LADDERS,
  ],
  actions: ACTIONS,
  standingOrders: { morale: ["roll"], request: ["roll"] },
  rolledMarks: ["succeeded"],
  paidMarks: ["wound", "morale", "charge"],
  markSchema,
  statusKinds: STATUS_KINDS,
  bars: BARS,
  skills: SKILLS,
  startingSkills: SKILLS,
  equipment: STOCK,
  covers: COVERS,
  vehicles: { stock: CDG_VEHICLES, blank: BLANK_CHARACTER },
  areasOf: (_state, character) => chargeAreas(character),
  setStatus,
  canAct,
  countsTime,
  sideOf: ({ side }) => side,
  withoutGauges,
  marksOfCopy,
  afterEdit,
  afterDeletion,
  briefOf,
  targetOfTest,
  statuses: statusesOf,
  gauges: gaugesOf,
  buttons: buttonsOf,
  tactics,
  campaign,
  modifiers,
  gmButtons: gmButtonsOf,
  reminder: reminderOf,
  board: boardOf,
  cleanUp,
};
