import { cdgAdapter } from "../../src/formats/replay/cdg";
import { d6Adapter } from "../../src/formats/replay/d6";

/** Who fights in the random fights. Between them they can take every action. */
export const D6_CAST = {
  Ana: {
    pc: true,
    firearms: "5D",
    brawling: "6D",
    strength: "4D",
    carries: ["smg", "pistol", "knife"],
    holstered: ["knife"],
  },
  Bo: {
    pc: true,
    brawling: "6D",
    medicine: "6D",
    strength: "5D",
    carries: ["chain", "revolver"],
    ammo: { revolver: 2 },
  },
  Cruz: { brawling: "5D", strength: "4D", armour: "1D", points: 1, carries: ["pistol"] },
};

export const CDG_CAST = {
  Ana: { pc: true, side: "a", rank: 3, command: 70, life: 10, smg: 80, firstAid: 80, carries: ["smg", "knife"] },
  Bo: { side: "a", rank: 1, superior: "Ana", life: 25, carries: ["revolver"], ammo: { revolver: 2 } },
  Cruz: { side: "a", superior: "Ana", key: true, command: 20, machineGun: 5, carries: ["machineGun"] },
  Dani: { side: "b", rifle: 70, life: 25, carries: ["rifle"] },
};

export const GAMES = [
  { name: "d6", adapter: d6Adapter, cast: D6_CAST },
  { name: "cdg", adapter: cdgAdapter, cast: CDG_CAST },
];
