import type { Gear as CdgGear } from "../../rules/cdg/character";
import type { Gear as D6Gear } from "../../rules/d6/character/equipment";
import { integerField, itemFields, type SchemaOf, type StoredItemSystem } from "../fields";
import { convertNotes } from "../older/notes";

type Gear = CdgGear & D6Gear;

const schema = () => ({ quantity: integerField(1), ...itemFields() }) satisfies SchemaOf<StoredItemSystem<Gear>>;

export class GearData
  extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Item.Implementation>
  implements StoredItemSystem<Gear>
{
  static override defineSchema = schema;
  static override migrateData = convertNotes;
}
