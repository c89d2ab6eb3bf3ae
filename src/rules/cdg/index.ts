import type { Ruleset } from "../core/ruleset";
import { check } from "./actions/check";
import { endCombat, join, leave } from "./actions/combat";
import { morale } from "./actions/morale";
import { pass } from "./actions/pass";
import { request } from "./actions/request";
import { round } from "./actions/round";
import { status } from "./actions/status";
import { wait } from "./actions/wait";
import { boardOf } from "./board";
import { buttonsOf, gmButtonsOf } from "./buttons";
import { catchUp, catchUpAltered } from "./catch-up";
import type { CdgCharacter } from "./character";
import { CONTEST_ACTIONS } from "./contests";
import { DUE_ACTIONS, dueNotice, settleDue } from "./due";
import { EQUIPMENT } from "./equipment";
import { gaugesOf } from "./gauges";
import { markSchema } from "./marks";
import { afterDeletion, afterEdit, marksOfCopy } from "./outside-changes";
import { forOutsiders } from "./outsiders";
import { SETTINGS, type CdgSettings } from "./settings";
import { attack } from "./shooting/attack";
import { aim, reload, unjam } from "./shooting/handling";
import { SKILLS } from "./skills";
import { STATUS_KINDS, statusesOf } from "./statuses";
import { canAct } from "./vitals";
import { countsTime } from "./wounds/bleeding";
import { firstAid } from "./wounds/first-aid";
import { fall, heal, hurt } from "./wounds/mishaps";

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
  ...DUE_ACTIONS,
};

declare module "../core/intent" {
  interface ActionTables {
    cdg: typeof ACTIONS;
  }
}

export const cdg: Ruleset<CdgCharacter, CdgSettings> = {
  id: "cdg",
  settingDefinitions: SETTINGS,
  ascendingSettings: [
    ["seriousFrom", "criticalFrom"],
    ["lightCover", "halfCover", "heavyCover", "slitCover"],
    ["leastMorale", "mostMorale"],
  ],
  actions: ACTIONS,
  standingOrders: { morale: ["roll"], request: ["roll"] },
  markSchema,
  statusKinds: STATUS_KINDS,
  skills: SKILLS,
  equipment: EQUIPMENT,
  canAct,
  countsTime,
  catchUp,
  catchUpAltered,
  sideOf: ({ side }) => side,
  withoutGauges: forOutsiders,
  marksOfCopy,
  afterEdit,
  afterDeletion,
  statuses: statusesOf,
  gauges: gaugesOf,
  buttons: buttonsOf,
  gmButtons: gmButtonsOf,
  reminder: dueNotice,
  board: boardOf,
  cleanUp: settleDue,
};
