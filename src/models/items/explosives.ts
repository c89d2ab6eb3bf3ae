import type { Explosive } from "../../rules/shared/explosives/explosive-items";
import { integerField, itemFields, metresField, textField, type SchemaOf, type StoredItemSystem } from "../fields";
import { convertNotes } from "../older/notes";

const schemaWith = (damage: string) => () =>
  ({
    quantity: integerField(1),
    damage: textField(damage),
    zone1: metresField(3),
    zone2: metresField(8),
    zone3: metresField(16),
    ...itemFields(),
  }) satisfies SchemaOf<StoredItemSystem<Explosive>>;

type Schema = ReturnType<ReturnType<typeof schemaWith>>;

export class D6ExplosiveData
  extends foundry.abstract.TypeDataModel<Schema, Item.Implementation>
  implements StoredItemSystem<Explosive>
{
  static override defineSchema = schemaWith("6D");
  static override migrateData = convertNotes;
}

export class CdgExplosiveData
  extends foundry.abstract.TypeDataModel<Schema, Item.Implementation>
  implements StoredItemSystem<Explosive>
{
  static override defineSchema = schemaWith("3D6");
  static override migrateData = convertNotes;
}
