import { aboardStatus } from "../../shared/vehicles/boarding";
import { chargeStatus } from "../../shared/explosives/charges";
import { coverStatus } from "../../shared/cover";
import type { FieldStatus } from "../../shared/battlefield";
import { marksOf } from "../../state/state";
import { valueOf } from "../../dice/sum";
import { formatSigned, i18n } from "../../state/text";
import { GAME } from "../basics";
import type { D6Character } from "../character";
import type { D6Play } from "../define";
import type { VehicleDamage } from "../marks";
import { addVehicleDamage } from "../vehicles/damage";
import { damageToHandling, hasDamage } from "../vehicles/vehicle";
import type { StatusDefinition } from "./definition";

const fromField = (id: string, status: FieldStatus, playerMayToggle = true): StatusDefinition => ({
  id,
  ...status,
  playerMayToggle,
  toggle: (play, { id: who }, active) => (active ? status.start : status.end)(play, who),
});

function repair(play: D6Play, vehicle: D6Character, levels: readonly VehicleDamage[]): void {
  for (const { id, level } of marksOf(vehicle, "vehicleDamage"))
    if (levels.includes(level)) play.unmark(vehicle.id, id);
}

const vehicleStatus = (id: "outOfControl" | "destroyed"): StatusDefinition => ({
  id,
  tone: "bad",
  ofVehicles: true,
  isActive: (_state, vehicle) => hasDamage(vehicle, id),
  toggle: (play, vehicle, active) => (active ? addVehicleDamage(play, vehicle.id, id) : repair(play, vehicle, [id])),
});

export const BATTLEFIELD_STATUSES: readonly StatusDefinition[] = [
  fromField("inCover", coverStatus(GAME)),
  fromField("aboard", aboardStatus),
  fromField("charge", chargeStatus, false),
  {
    id: "damaged",
    tone: "bad",
    ofVehicles: true,
    isActive: (state, vehicle) => damageToHandling(state, vehicle).length > 0,
    label: (state, vehicle) =>
      i18n("d6.vehicles.handlingLost", { dice: formatSigned(valueOf(damageToHandling(state, vehicle)), "code") }),
    toggle: (play, vehicle, active) =>
      active ? addVehicleDamage(play, vehicle.id, "damaged") : repair(play, vehicle, ["dented", "damaged", "crippled"]),
  },
  vehicleStatus("outOfControl"),
  vehicleStatus("destroyed"),
];
