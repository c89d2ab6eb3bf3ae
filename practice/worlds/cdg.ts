import { cdg as ruleset } from "../../src/rules/cdg";
import { type CastMember, preparedFight, uuidOf } from "./builder";

const under = (superior: string) => ({ side: "Alfa", superior: uuidOf(superior) });

export const CDG_CAST: CastMember[] = [
  {
    id: "adler",
    drawing: "lieutenant",
    name: "Adler",
    player: "player",
    system: { side: "Alfa", rank: 3, command: 70, dexterity: 60, intelligence: 75, strength: 55 },
    skills: { firstAid: { score: 70 }, pistol: { score: 55 }, smg: { score: 60 } },
    carries: ["smg", "pistol", "grenade"],
    quantities: { grenade: 2 },
    tokens: [{ at: [6, 10] }],
  },
  {
    id: "molina",
    drawing: "sapper",
    name: "Molina",
    player: "player2",
    system: { ...under("adler"), rank: 2, command: 55, dexterity: 55, constitution: 60 },
    skills: { smg: { score: 70 }, unarmed: { score: 60 }, knife: { score: 60 }, demolitions: { score: 70 } },
    carries: ["smg", "knife", "grenade", "dynamite"],
    quantities: { grenade: 2 },
    tokens: [{ at: [4, 9] }],
  },
  {
    id: "ruiz",
    name: "Ruiz",
    system: { ...under("molina"), command: 35, strength: 65, constitution: 70 },
    carries: ["rifle", "bayonet"],
    tokens: [{ at: [2, 10] }],
  },
  {
    id: "soto",
    name: "Soto",
    system: { ...under("molina"), command: 40, dexterity: 45 },
    carries: ["rifle"],
    tokens: [{ at: [3, 12] }],
  },
  {
    id: "lenz",
    name: "Lenz",
    system: { ...under("adler"), rank: 1, command: 45, dexterity: 65 },
    skills: { machineGun: { score: 60 } },
    carries: ["machineGun"],
    tokens: [{ at: [9, 11] }],
  },
  {
    id: "sentry",
    drawing: "sentry",
    name: "Centinela",
    system: { side: "Omega", command: 40, dexterity: 40 },
    carries: ["rifle"],
    tokens: [
      { at: [5, 6], name: "Kranz" },
      { at: [8, 6], name: "Vogel" },
    ],
  },
  {
    id: "gunner",
    drawing: "gunner",
    name: "Weber",
    waiting: true,
    system: { side: "Omega", command: 45, marks: [{ id: "nest-0", kind: "cover", level: "slit" }] },
    skills: { machineGun: { score: 60 } },
    carries: ["machineGun"],
    tokens: [{ at: [12, 1] }],
  },
  { id: "jeep", name: "Jeep", vehicle: "jeep", shared: true, system: {}, carries: [], tokens: [{ at: [7, 12] }] },
  { id: "truck", name: "Camión", vehicle: "truck", system: {}, carries: [], tokens: [{ at: [7, 1] }] },
];

export const cdg = preparedFight(
  ruleset,
  "Comandos de Guerra",
  { name: "Carentan", metres: 5, picture: "maps/carentan.svg" },
  CDG_CAST,
);
