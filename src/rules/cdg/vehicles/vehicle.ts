import { sumOf } from "../../dice/sum";
import { vehicleDrivenBy } from "../../shared/vehicles/vehicles";
import { rulingOn } from "../../state/settings";
import { type Id, isVehicle } from "../../state/state";
import { i18n, secretWord } from "../../state/text";
import type { CdgCharacter, CdgVehicleFields } from "../character";
import type { CdgPlay } from "../define";
import { term } from "../settings";

export type CdgVehicle = CdgCharacter & CdgVehicleFields;

export const isCdgVehicle = (character: CdgCharacter | undefined): character is CdgVehicle => isVehicle(character);

function vehicle(seats: number, handling: number, armour: number, structure: number, cover: string): CdgVehicleFields {
  return { seats, handling, armour, structure, maxStructure: structure, cover };
}

/** The standard vehicles, which are our ruling. */
export const CDG_VEHICLES = {
  motorcycle: vehicle(2, -10, 0, 10, "none"),
  jeep: vehicle(4, 0, 2, 25, "light"),
  truck: vehicle(14, 20, 2, 40, "half"),
  halfTrack: vehicle(10, 20, 10, 60, "heavy"),
};

export const isStopped = (character: CdgCharacter | undefined) => isCdgVehicle(character) && character.structure <= 0;

export function requireRunning(play: CdgPlay, driver: Id): void {
  const driven = vehicleDrivenBy(play, driver);
  if (driven && isStopped(driven))
    play.forbid("vehicles.refused.undrivable", { vehicle: { who: driven.id }, state: i18n("cdg.status.stopped") });
}

/** Adds structure points or takes them, and gives how many. */
export const addStructure = (play: CdgPlay, { id: who, structure, maxStructure }: CdgVehicle, amount: number) =>
  play.addAt({ who, field: "structure" }, amount, { min: 0, max: Math.max(structure, maxStructure) });

/** Vehicles: takes structure points, after the armour of each of `hits`. An accident is no hit. */
export function loseStructure(play: CdgPlay, target: CdgVehicle, amount: number, hits = 0): void {
  const { id: who, armour, structure } = target;
  const stopped = Math.min(amount, armour * hits);
  const sum = sumOf("number", [
    term(play.settings, "structureLost", amount),
    !!stopped && term(play.settings, "vehicleArmour", -stopped),
  ]);
  const left = structure + addStructure(play, target, -sum.value);
  const text = i18n(sum.value ? "cdg.note.structure" : "cdg.note.armourHolds", {
    who: { who },
    amount: sum.value,
    ...(sum.value && { left: secretWord("gauge", who, left) }),
  });
  play.note(text, { who, tone: sum.value ? "bad" : "good", sum, source: rulingOn("vehicles") });
  if (structure && !left) play.note(i18n("cdg.note.stops", { who: { who } }), { who, tone: "bad" });
}
