import { seedId, type WorldSeed } from "../server/seed";

const users = [
  { _id: seedId("gm"), seat: "gm", role: 4 },
  { _id: seedId("player"), seat: "player", role: 1 },
  { _id: seedId("gm2"), seat: "gm2", role: 4 },
  { _id: seedId("player2"), seat: "player2", role: 1 },
  { _id: seedId("player3"), seat: "player3", role: 1 },
];

const scene = (name: string) => ({
  _id: seedId("scene"),
  name,
  active: true,
  width: 1400,
  height: 1400,
  grid: { size: 100, distance: 2, units: "m" },
  tokens: [],
});

export const d6: WorldSeed = {
  title: "D6",
  users,
  settings: { "asalto.ruleset": "d6" },
  scenes: [scene("Hangar")],
};

export const cdg: WorldSeed = {
  title: "Comandos de Guerra",
  users,
  settings: { "asalto.ruleset": "cdg" },
  scenes: [scene("Carentan")],
};
