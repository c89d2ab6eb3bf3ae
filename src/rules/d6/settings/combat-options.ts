import { diceSetting, numberSetting, ruleSource, type SettingDefinitions } from "../../state/settings";

const aim = ruleSource("aim", "text");
const burst = ruleSource("burst", "text");
const automatic = ruleSource("automatic", "text");
const covering = ruleSource("covering", "text");
const friendlyFire = ruleSource("friendlyFire", "text");
const calledShot = ruleSource("calledShot", "text");
const posture = ruleSource("posture", "text");
const allOut = ruleSource("allOut", "text");
const stun = ruleSource("stun", "text");
const stunRuling = ruleSource("stun", "ruling");
const coordinated = ruleSource("coordinated", "text");
const coordinatedRuling = ruleSource("coordinated", "ruling");
const grades = ruleSource("coordinated", "opend6");
const hands = ruleSource("hands", "text");
const medicine = ruleSource("medicine", "opend6");

/** The fire modes and the options of combat. */
export const COMBAT_OPTION_SETTINGS = {
  aim: diceSetting(aim, 1, 0),
  mostAim: diceSetting(aim, 3, 0),

  burstBullets: numberSetting(burst, 3, 1),
  burst: numberSetting(burst, -3),
  burstDamage: diceSetting(burst, 1),

  autoBullets: numberSetting(automatic, 6, 1),
  autoAtOne: numberSetting(automatic, -6),
  autoFactor: numberSetting(automatic, 2, 1, 10),
  autoDoubled: ruleSource("automatic", "ruling"),
  autoNextTarget: numberSetting(automatic, 5),
  autoDamage: diceSetting(automatic, 2),
  autoSpread: numberSetting(automatic, 2, 1),

  leastCoveringBullets: numberSetting(covering, 6, 1),
  mostCoveringBullets: numberSetting(covering, 15, 1),
  covering,
  coveringMustBeat: covering,
  coveringDamage: diceSetting(covering, 1),

  cover: friendlyFire,
  leastCover: numberSetting(friendlyFire, 6, 1),
  mostCover: numberSetting(friendlyFire, 12, 1),

  head: numberSetting(calledShot, 4),
  headDamage: diceSetting(calledShot, 4),
  limb: numberSetting(calledShot, 4),
  limbDamage: diceSetting(calledShot, -1),
  hand: numberSetting(calledShot, 18),
  handDamage: diceSetting(calledShot, -1),
  heart: numberSetting(calledShot, 12),
  heartDamage: diceSetting(calledShot, 4),
  eye: numberSetting(calledShot, 12),
  eyeDamage: diceSetting(calledShot, 4),

  crouchedTarget: numberSetting(posture, 3),
  runningTarget: numberSetting(posture, 6),
  proneNear: numberSetting(posture, -6),
  proneFar: numberSetting(posture, 6),
  overProne: diceSetting(posture, 2),
  proneDefence: posture,
  gettingUp: ruleSource("posture", "ruling"),

  allOut: diceSetting(allOut, 1),
  allOutDamage: diceSetting(allOut, 1),
  exposed: ruleSource("allOut", "ruling"),
  allOutDefence: numberSetting(allOut, -6, -100, 0),
  leastAllOutDefence: numberSetting(allOut, 1, 0),

  stun: numberSetting(stun, 9),
  stunDamage: stun,
  stunDifficulty: stunRuling,
  stunCap: stunRuling,
  stunned: stun,
  stunnedRounds: numberSetting(stunRuling, 1, 1),
  unconsciousMinutes: numberSetting(stunRuling, 1, 1),

  hopelessPercent: numberSetting(ruleSource("defence", "ruling"), 5, 0, 100),
  helpDifficulty: numberSetting(coordinated, 10, 1),
  helpPerGrade: diceSetting(coordinated, 1, 0),
  basicFrom: numberSetting(grades, 1, 1),
  goodFrom: numberSetting(grades, 5, 1),
  superiorFrom: numberSetting(grades, 9, 1),
  spectacularFrom: numberSetting(grades, 13, 1),
  incredibleFrom: numberSetting(grades, 16, 1),
  help: coordinated,
  helpRounds: numberSetting(coordinatedRuling, 1, 0),
  hindrance: diceSetting(coordinatedRuling, -1, -10, 0),

  quickDraw: diceSetting(ruleSource("drawing", "text"), -1, -10, 0),
  offHand: diceSetting(hands, -1, -10, 0),
  twoWeapons: hands,

  healScratched: numberSetting(medicine, 10, 1),
  healWounded: numberSetting(medicine, 15, 1),
  healSevere: numberSetting(medicine, 15, 1),
  healIncapacitated: numberSetting(medicine, 20, 1),
  healMortal: numberSetting(medicine, 30, 1),
  healHours: numberSetting(ruleSource("medicine", "ruling"), 24, 0, 1000),
  resistingCojones: ruleSource("resisting", "opend6"),
  condition: ruleSource("conditions", "sheet"),
  minutesDying: ruleSource("wounds", "opend6"),
} as const satisfies SettingDefinitions;
