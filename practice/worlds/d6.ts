import { d6 as ruleset } from "../../src/rules/d6";
import { type CastMember, preparedFight } from "./builder";

const NO_POINTS = { points: 0, cojones: 0 };

export const D6_CAST: CastMember[] = [
  {
    id: "gray",
    drawing: "soldier",
    name: "Gray",
    player: "player",
    system: { agility: "3D+1", dexterity: "4D", strength: "3D", knowledge: "2D+1", passive: 11 },
    skills: { dodge: { advance: "1D+1" }, firearms: { advance: "1D" }, brawling: { advance: "+2" } },
    carries: ["revolver", "smg", "knife", "leather"],
    tokens: [{ at: [5, 9] }],
  },
  {
    id: "marta",
    drawing: "doctor",
    name: "Marta",
    player: "player2",
    system: { agility: "3D+2", strength: "4D", knowledge: "3D+1", presence: "2D" },
    skills: { brawling: { advance: "1D+1" }, medicine: { advance: "1D" } },
    carries: ["pistol", "chain", "grenade"],
    tokens: [{ at: [8, 10] }],
  },
  {
    id: "guard",
    drawing: "guard",
    name: "Guardia",
    system: { agility: "2D+2", dexterity: "2D+2", strength: "2D+2", knowledge: "2D", ...NO_POINTS },
    skills: { firearms: { advance: "1D" }, dodge: { advance: "+1" } },
    carries: ["pistol", "bat"],
    tokens: [
      { at: [4, 4], name: "Vega" },
      { at: [9, 3], name: "Roca" },
    ],
  },
  {
    id: "dog",
    drawing: "dog",
    name: "Sultán",
    system: { agility: "4D", dexterity: "3D", strength: "2D+1", knowledge: "1D", damageBonus: "3D", ...NO_POINTS },
    carries: [],
    tokens: [{ at: [6, 7] }],
  },
  { id: "car", name: "Coche", vehicle: "car", shared: true, system: {}, carries: [], tokens: [{ at: [11, 12] }] },
  { id: "pickup", name: "Camioneta", vehicle: "pickup", system: {}, carries: [], tokens: [{ at: [12, 2] }] },
];

export const d6 = preparedFight(ruleset, "D6", { name: "Hangar", metres: 2, picture: "maps/hangar.svg" }, D6_CAST);
