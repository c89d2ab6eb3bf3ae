import type { SettingDefinitions } from "../core/settings";
import { dice, from, number } from "./figure-kinds";

const aim = from("aim", "text");
const burst = from("burst", "text");
const automatic = from("automatic", "text");
const covering = from("covering", "text");
const friendlyFire = from("friendlyFire", "text");
const calledShot = from("calledShot", "text");
const posture = from("posture", "text");
const allOut = from("allOut", "text");
const stun = from("stun", "text");
const stunRuling = from("stun", "ruling");
const coordinated = from("coordinated", "text");
const coordinatedRuling = from("coordinated", "ruling");
const grades = from("coordinated", "opend6");
const hands = from("hands", "text");
const medicine = from("medicine", "opend6");

/** The fire modes and the options of combat. */
export const OPTION_FIGURES = {
  aim: dice(aim, 1, 0),
  mostAim: dice(aim, 3, 0),

  burstBullets: number(burst, 3, 1),
  burst: number(burst, -3),
  burstDamage: dice(burst, 1),

  autoBullets: number(automatic, 6, 1),
  autoAtOne: number(automatic, -6),
  autoFactor: number(automatic, 2, 1, 10),
  autoDoubled: from("automatic", "ruling"),
  autoNextTarget: number(automatic, 5),
  autoDamage: dice(automatic, 2),
  autoSpread: number(automatic, 2, 1),

  leastCoveringBullets: number(covering, 6, 1),
  mostCoveringBullets: number(covering, 15, 1),
  covering,
  coveringMustBeat: covering,
  coveringDamage: dice(covering, 1),

  cover: friendlyFire,
  leastCover: number(friendlyFire, 6, 1),
  mostCover: number(friendlyFire, 12, 1),

  head: number(calledShot, 4),
  headDamage: dice(calledShot, 4),
  limb: number(calledShot, 4),
  limbDamage: dice(calledShot, -1),
  hand: number(calledShot, 18),
  handDamage: dice(calledShot, -1),
  heart: number(calledShot, 12),
  heartDamage: dice(calledShot, 4),
  eye: number(calledShot, 12),
  eyeDamage: dice(calledShot, 4),

  crouchedTarget: number(posture, 3),
  runningTarget: number(posture, 6),
  proneNear: number(posture, -6),
  proneFar: number(posture, 6),
  overProne: dice(posture, 2),
  proneDefence: posture,
  gettingUp: from("posture", "ruling"),

  allOut: dice(allOut, 1),
  allOutDamage: dice(allOut, 1),
  exposed: from("allOut", "ruling"),
  allOutDefence: number(allOut, -6, -100, 0),
  leastAllOutDefence: number(allOut, 1, 0),

  stun: number(stun, 9),
  stunDamage: stun,
  stunDifficulty: stunRuling,
  stunCap: stunRuling,
  stunned: stun,
  stunnedRounds: number(stunRuling, 1, 1),
  unconsciousMinutes: number(stunRuling, 1, 1),

  helpDifficulty: number(coordinated, 10, 1),
  helpPerGrade: dice(coordinated, 1, 0),
  basicFrom: number(grades, 1, 1),
  goodFrom: number(grades, 5, 1),
  superiorFrom: number(grades, 9, 1),
  spectacularFrom: number(grades, 13, 1),
  incredibleFrom: number(grades, 16, 1),
  help: coordinated,
  helpRounds: number(coordinatedRuling, 1, 0),
  hindrance: dice(coordinatedRuling, -1, -10, 0),

  quickDraw: dice(from("drawing", "text"), -1, -10, 0),
  offHand: dice(hands, -1, -10, 0),
  twoWeapons: hands,

  healScratched: number(medicine, 10, 1),
  healWounded: number(medicine, 15, 1),
  healSevere: number(medicine, 15, 1),
  healIncapacitated: number(medicine, 20, 1),
  healMortal: number(medicine, 30, 1),
  healHours: number(from("medicine", "ruling"), 24, 0, 1000),
  minutesDying: from("wounds", "opend6"),
} as const satisfies SettingDefinitions;
