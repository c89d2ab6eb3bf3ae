import { adapterFor } from "../../../src/formats/replay/adapters";
import { readSettings } from "../../../src/formats/replay/file/setup";
import { Draft } from "../../../src/rules/engine/draft";
import { oddsOf, plan } from "../../../src/rules/engine/resolve";
import { snapshotOf, stateOf } from "../../../src/rules/state/state";
import { randomFrom } from "../../support/random-play.js";
import { resolver } from "./resolver.js";

const CASTS = {
  d6: {
    Ana: {
      firearms: "5D",
      brawling: "4D+1",
      medicine: "3D+2",
      strength: "3D+1",
      carries: ["pistol", "revolver", "smg", "assaultRifle", "axe"],
    },
    Bo: { strength: "2D+2", armour: "1D", passive: 12 },
    Cy: { strength: "4D", passive: 9 },
  },
  cdg: {
    Ana: {
      pistol: 55,
      rifle: 72,
      smg: 85,
      machineGun: 64,
      knife: 48,
      hide: 63,
      firstAid: 37,
      command: 58,
      unarmed: 60,
      carries: ["pistol", "rifle", "smg", "machineGun", "knife"],
    },
    Bo: { life: 14, spot: 45, unarmed: 60, command: 40 },
    Cy: { life: 7, spot: 70 },
  },
};

const CANCEL = { settings: { wildOne: "cancel" } };
const attack = (weapon, more) => ({ do: "attack", at: ["Bo"], with: weapon, ...more });
const on = (action, more) => ({ do: action, at: "Bo", ...more });
const status = (id) => ({ do: "status", by: "Ana", status: id, active: true, force: true });
const sure = (intent) => ({ ...intent, modifiers: [{ to: "attack", label: "Sure", value: 60 }] });

/** Each is a name, what Ana does, and what differs: `settings`, fields of the cast, intents played `before`. */
const D6 = [
  ["a check", { do: "check", skill: "firearms", difficulty: 18 }],
  [
    "a check of 1D, cancelling",
    { do: "check", skill: "agility", difficulty: 1 },
    { ...CANCEL, Ana: { agility: "1D" } },
  ],
  ["a stunned check", { do: "check", skill: "firearms", difficulty: 10 }, { before: [status("stunned")] }],
  ["Medicine", on("heal"), { Bo: { wounds: "wounded" } }],
  ["a shot at medium range", attack("revolver", { range: 30 })],
  ["a shot, cancelling", attack("revolver", { range: 10 }), CANCEL],
  ["a burst, wounded", attack("smg", { mode: "burst" }), { Ana: { wounds: "wounded" } }],
  ["automatic fire at one", attack("smg", { mode: "auto" })],
  ["automatic fire at two", attack("assaultRifle", { mode: "auto", at: ["Bo", "Cy"] })],
  ["15D at the eye", attack("assaultRifle", { location: "eye", range: 100 }), { Ana: { firearms: "15D" } }],
  ["a stunning blow", attack("axe", { stun: true, allOut: true }), { Ana: { melee: "6D", damageBonus: "6D" } }],
  ["an edited wound table", attack("revolver"), { settings: { woundedFrom: 2, incapacitatedFrom: 6, deadFrom: 22 } }],
  ["two weapons, with Cojones", attack("pistol", { second: "revolver", cojones: true, range: 2 })],
  ["an ally in the way", attack("pistol", { ally: "Cy", cover: 8 })],
  ["covering fire", { do: "coveringFire", with: "assaultRifle", at: ["Bo", "Cy"] }, { Ana: { firearms: "7D" } }],
  ["a grab", on("grab")],
  ["a bite", on("bite"), CANCEL],
  ["a throw", on("throw", { surface: 2 })],
  ["a crush", on("crush"), { before: [sure(on("grab", { by: "Ana" }))] }],
  [
    "an escape from a lock",
    on("escape"),
    {
      Ana: { strength: "5D", willpower: "6D" },
      before: ["grab", "lock"].map((name) => sure({ do: name, by: "Bo", at: "Ana" })),
    },
  ],
];

const CDG = [
  ["a hard check", { do: "check", skill: "hide", difficulty: "hard" }],
  [
    "a check with edited bands",
    { do: "check", skill: "hide", modifier: -15 },
    { settings: { bandDivisor: 5, fumbleAbove: 80 } },
  ],
  ["first aid", on("firstAid", { difficulty: "easy" })],
  ["a pistol behind cover", attack("pistol", { range: 20, cover: "light" })],
  ["an aimed rifle", attack("rifle", { range: 150 }), { before: [on("aim", { by: "Ana" })] }],
  ["a burst", attack("smg")],
  ["a burst with two bullets left", attack("smg", { difficulty: "easy" }), { Ana: { ammo: { smg: 2 } } }],
  ["a spread burst", attack("machineGun", { mode: "spread", at: ["Bo", "Cy"], range: [50, 200] })],
  [
    "a knife, with edited wounds",
    attack("knife"),
    { settings: { seriousFrom: 3, criticalFrom: 6, criticalFactor: 3 } },
  ],
  ["simultaneous actions", { do: "simultaneous", skill: "smg", second: "hide" }],
  ["a contest of three", { do: "contest", at: ["Bo", "Cy"], skills: ["hide", "spot", "spot"] }],
  ["a brawl between equals", on("brawl")],
  ["a superior's order", on("command"), { Ana: { rank: 3 } }],
  ["a chase", on("chase", { modifier: [-10, 5] })],
];

/** The state in which a situation is played, and its odds for one who `knows` some sheets. */
export function setUp(id, fields, { settings = {}, before = [], ...changed } = {}, knows = () => true) {
  const { ruleset, character } = adapterFor(id);
  const characters = Object.entries(CASTS[id]).map(([name, own]) => character(name, { ...own, ...changed[name] }));
  let state = stateOf({ settings: readSettings(ruleset, settings), time: 0, combat: null, characters });
  for (const [index, earlier] of before.entries()) {
    const { changes } = resolver(ruleset, state, earlier, randomFrom(1), `before${index}`)();
    state = stateOf(snapshotOf(new Draft(state, changes)));
  }
  const intent = fields.who ? fields : { by: "Ana", ...fields };
  const planned = plan(ruleset, state, intent);
  if (planned.refusal) throw new Error(JSON.stringify(planned.refusal));
  return { ruleset, state, intent, odds: oddsOf(ruleset, state, intent, planned, knows) };
}

const listed =
  (id) =>
  ([name, intent, more]) => ({ name: `${id}: ${name}`, build: () => setUp(id, intent, more) });

export const SITUATIONS = [...D6.map(listed("d6")), ...CDG.map(listed("cdg"))];
