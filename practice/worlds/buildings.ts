/** A fight through a building for each game, with the casts of the other two worlds. */
import { cdg as cdgRules } from "../../src/rules/cdg";
import { d6 as d6Rules } from "../../src/rules/d6";
import { type CastMember, preparedFight, type WallSeed } from "./builder";
import { CDG_CAST } from "./cdg";
import { D6_CAST } from "./d6";

/** Those of a cast who have places, by id. */
const placed = (cast: readonly CastMember[], places: Record<string, [number, number][]>): CastMember[] =>
  cast.flatMap((each) => {
    const tokens = places[each.id]?.map((at, index) => ({ ...each.tokens[index], at }));
    // Nobody's cover is set by hand here.
    return tokens ? { ...each, system: { ...each.system, marks: [] }, waiting: false, tokens } : [];
  });

const WAREHOUSE: WallSeed[] = [
  { through: [4, 8, 2, 8, 2, 1, 12, 1, 12, 8, 11, 8] },
  { through: [4, 8, 5, 8], kind: "door" },
  { through: [5, 8, 7, 8] },
  { through: [7, 8, 9, 8], kind: "low" },
  { through: [9, 8, 10, 8] },
  { through: [10, 8, 11, 8], kind: "openDoor" },
  { through: [2, 4, 4, 4] },
  { through: [4, 4, 5, 4], kind: "openDoor" },
  { through: [5, 4, 6, 4, 6, 1] },
  { through: [8, 4, 10, 4], kind: "low" },
  { through: [6, 11, 9, 11], kind: "low" },
];

export const warehouse = preparedFight(
  d6Rules,
  "D6: el almacén",
  { name: "Almacén", metres: 2, picture: "maps/warehouse.svg", walls: WAREHOUSE },
  placed(D6_CAST, {
    gray: [[7, 11]],
    marta: [[4, 10]],
    guard: [
      [8, 3],
      [3, 2],
    ],
    dog: [[10, 6]],
    car: [[11, 12]],
  }),
);

export const ZOMBIES: CastMember = {
  id: "zombie",
  drawing: "zombie",
  name: "Zombi",
  system: {
    ...{ agility: "2D", dexterity: "1D", strength: "2D", knowledge: "1D", perception: "1D", presence: "1D" },
    ...{ damageBonus: "2D", points: 0, cojones: 0, move: 6, prefers: ["biteHeld", "grab"] },
  },
  skills: { brawling: { advance: "1D" } },
  carries: ["noPain", "headOnly", "mindless", "infectiousBite"],
  tokens: Array.from({ length: 25 }, (_, index) => ({
    at: [2 + (index % 10), 8 + Math.floor(index / 10)],
    name: "Zombi",
  })),
};

/** The same warehouse from the inside, with its front door open and the yard full. */
export const horde = preparedFight(
  d6Rules,
  "D6: la horda",
  {
    ...{ name: "Almacén", metres: 2, picture: "maps/warehouse.svg" },
    walls: WAREHOUSE.map((wall) => (wall.kind === "door" ? { ...wall, kind: "openDoor" } : wall)),
  },
  [...placed(D6_CAST, { gray: [[5, 6]], marta: [[9, 6]] }), ZOMBIES],
);

const FARM: WallSeed[] = [
  { through: [5, 7, 3, 7, 3, 2, 11, 2, 11, 4] },
  { through: [5, 7, 6, 7], kind: "door" },
  { through: [6, 7, 8, 7] },
  { through: [8, 7, 9, 7], kind: "low" },
  { through: [9, 7, 11, 7, 11, 5] },
  { through: [11, 4, 11, 5], kind: "openDoor" },
  { through: [7, 2, 7, 4] },
  { through: [7, 5, 7, 7] },
  { through: [1, 10, 5, 10], kind: "low" },
  { through: [7, 10, 12, 10], kind: "low" },
  { through: [1, 3, 1, 7], kind: "screen" },
];

export const farm = preparedFight(
  cdgRules,
  "Comandos de Guerra: la granja",
  { name: "Granja", metres: 2, picture: "maps/farm.svg", walls: FARM },
  placed(CDG_CAST, {
    adler: [[8, 10]],
    molina: [[4, 11]],
    ruiz: [[10, 11]],
    sentry: [
      [8, 6],
      [4, 3],
    ],
    gunner: [[9, 3]],
    jeep: [[6, 13]],
  }),
);
