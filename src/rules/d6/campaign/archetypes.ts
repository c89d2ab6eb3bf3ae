import type { Code } from "../character/code";

/** A legal character. `attributes` are in the order of `ATTRIBUTES`, and a skill's value is its advance. */
interface Archetype {
  attributes: readonly Code[];
  skills: Readonly<Record<string, Code>>;
  carries: readonly string[];
}

export const ARCHETYPES: Readonly<Record<string, Archetype>> = {
  detective: {
    attributes: ["3D", "3D+1", "2D+1", "3D", "3D+2", "2D+2"],
    skills: { firearms: "2D", dodge: "1D", investigation: "2D", search: "1D", streetwise: "1D" },
    carries: ["revolver", "leather"],
  },
  boxer: {
    attributes: ["3D+2", "3D", "4D", "2D", "2D+1", "3D"],
    skills: { brawling: "3D", stamina: "1D", dodge: "1D", melee: "1D", intimidation: "1D" },
    carries: ["bat", "leather"],
  },
  doctor: {
    attributes: ["2D+2", "3D", "2D+1", "4D", "3D", "3D"],
    skills: { medicine: "3D", dodge: "1D+1", willpower: "1D", scholar: "1D", firearms: "+2" },
    carries: ["pistol", "lightVest", "firstAidKit"],
  },
  soldier: {
    attributes: ["3D+1", "4D", "3D+1", "2D", "3D", "2D+1"],
    skills: { firearms: "2D+1", dodge: "1D+2", melee: "1D", throwing: "1D", survival: "1D" },
    carries: ["assaultRifle", "knife", "flakJacket"],
  },
  burglar: {
    attributes: ["4D", "3D+2", "2D", "2D+2", "3D+1", "2D+1"],
    skills: { sneak: "2D", lockpicking: "2D", climbing: "1D", security: "1D", dodge: "1D" },
    carries: ["pocketPistol", "pocketKnife"],
  },
  driver: {
    attributes: ["3D", "4D", "3D", "2D+1", "3D+1", "2D+1"],
    skills: { piloting: "3D", repair: "1D+2", navigation: "1D", firearms: "1D", dodge: "+1" },
    carries: ["sawedOff", "leather"],
  },
  reporter: {
    attributes: ["2D+2", "2D+1", "2D", "3D+1", "3D+2", "4D"],
    skills: { persuasion: "2D", investigation: "2D", con: "1D", dodge: "1D" },
    carries: ["snubRevolver", "contacts"],
  },
};
