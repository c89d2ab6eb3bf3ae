import type { Ruleset } from "../core/ruleset";
import { check } from "./actions/check";
import { endCombat, join, leave } from "./actions/combat";
import { morale } from "./actions/morale";
import { pass } from "./actions/pass";
import { round } from "./actions/round";
import { status } from "./actions/status";
import { wait } from "./actions/wait";
import type { CdgCharacter } from "./character";
import { boardOf } from "./board";
import { CONTEST_ACTIONS } from "./contests";
import { DUE_ACTIONS, dueNotice, settleDue } from "./due";
import { EQUIPMENT } from "./equipment";
import { FIGURES, type CdgSettings } from "./figures";
import { gaugesOf } from "./gauges";
import { offersOf, toolsOf } from "./offers";
import { SKILLS } from "./skills";
import { STATUS_KINDS, statusesOf } from "./statuses";
import { isFit } from "./vitals";
import { attack } from "./shooting/attack";
import { aim, reload, unjam } from "./shooting/handling";
import { firstAid } from "./wounds/first-aid";
import { fall, heal, hurt } from "./wounds/mishaps";
import { request } from "./actions/request";
import { catchUp, catchUpAltered } from "./catch-up";
import { forOutsiders } from "./outsiders";
import { countsTime } from "./wounds/bleeding";
import { afterDeletion, afterEdit, marksOfCopy } from "./outside-changes";

export const cdg: Ruleset<CdgCharacter, CdgSettings> = {
  id: "cdg",
  figures: FIGURES,
  ladders: [
    ["seriousFrom", "criticalFrom"],
    ["lightCover", "halfCover", "heavyCover", "slitCover"],
    ["leastMorale", "mostMorale"],
  ],
  actions: {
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
  },
  orders: { morale: ["roll"], request: ["roll"] },
  statusKinds: STATUS_KINDS,
  skills: SKILLS,
  equipment: EQUIPMENT,
  isFit,
  countsTime,
  catchUp,
  catchUpAltered,
  sideOf: ({ side }) => side,
  forOutsiders,
  marksOfCopy,
  afterEdit,
  afterDeletion,
  statuses: statusesOf,
  gauges: gaugesOf,
  offers: offersOf,
  tools: toolsOf,
  notice: dueNotice,
  board: boardOf,
  settle: settleDue,
};
