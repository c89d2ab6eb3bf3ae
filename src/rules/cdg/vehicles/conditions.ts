import { isTagged } from "../../dice/modifiers/collect";
import { defineSharedConditions } from "../../shared/conditions";
import { vehicleDrivenBy } from "../../shared/vehicles/vehicles";
import { defineMark, type Id } from "../../state/state";
import { GAME } from "../basics";
import { type CdgPlay, CONDITIONS } from "../define";
import { term } from "../settings";
import { addStructure, isCdgVehicle, isStopped } from "./vehicle";

function setStructure(play: CdgPlay, who: Id, amount: number): void {
  const vehicle = play.get(who);
  if (isCdgVehicle(vehicle)) addStructure(play, vehicle, amount - vehicle.structure);
}

// It needs no mark, since it is having no structure left. Ending it leaves one point.
CONDITIONS.define(defineMark("stopped", {}), {
  seenBy: "everyone",
  copied: true,
  statuses: [
    {
      id: "stopped",
      tone: "bad",
      ofVehicles: true,
      isActive: (_state, character) => isStopped(character),
      start: (play, who) => setStructure(play, who, 0),
      end: (play, who) => setStructure(play, who, 1),
    },
  ],
});

// The vehicle's handling is added to its driver's die.
defineSharedConditions(CONDITIONS, GAME, (state, { id }, number) => {
  const driven = isTagged(number, "driving") ? vehicleDrivenBy(state, id) : undefined;
  return [isCdgVehicle(driven) && !!driven.handling && term(state.settings, "vehicleHandling", driven.handling)];
});
