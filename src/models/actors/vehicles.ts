import { CDG_VEHICLES, type CdgVehicleFields } from "../../rules/cdg/vehicles/vehicle";
import { D6_VEHICLES, type D6VehicleFields } from "../../rules/d6/vehicles/vehicle";
import { MAX_SEATS } from "../../rules/shared/vehicles/vehicles";
import type { Mark, VehicleFields } from "../../rules/state/state";
import { characterFields, integerField, MAX_SCORE, type SchemaOf, textField } from "../fields";
import { convertNotes } from "../older/notes";
import { type Bars, barsOf } from "./bars";

type Stored<Fields> = Fields & { marks: readonly Mark[] };

const vehicleFields = ({ seats, cover }: VehicleFields) => ({
  seats: integerField(seats, 1, MAX_SEATS),
  cover: textField(cover),
  ...characterFields(),
});

const { car } = D6_VEHICLES;
const d6 = () =>
  ({
    toughness: textField(car.toughness),
    handling: textField(car.handling),
    scale: integerField(car.scale, 0, MAX_SCORE),
    ...vehicleFields(car),
  }) satisfies SchemaOf<Stored<D6VehicleFields>>;

const { jeep } = CDG_VEHICLES;
const cdg = () =>
  ({
    handling: integerField(jeep.handling, -MAX_SCORE, MAX_SCORE),
    armour: integerField(jeep.armour),
    structure: integerField(jeep.structure),
    maxStructure: integerField(jeep.maxStructure, 1),
    ...vehicleFields(jeep),
  }) satisfies SchemaOf<Stored<CdgVehicleFields>>;

export class D6VehicleData
  extends foundry.abstract.TypeDataModel<ReturnType<typeof d6>, Actor.Implementation>
  implements D6VehicleFields
{
  static override defineSchema = d6;
  static override migrateData = convertNotes;

  get bars(): Bars {
    return barsOf(this.parent);
  }
}

export class CdgVehicleData
  extends foundry.abstract.TypeDataModel<ReturnType<typeof cdg>, Actor.Implementation>
  implements CdgVehicleFields
{
  static override defineSchema = cdg;
  static override migrateData = convertNotes;

  get bars(): Bars {
    return barsOf(this.parent);
  }
}
