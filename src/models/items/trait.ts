import type { Trait } from "../../rules/dice/modifiers/modifier";
import { integerField, itemFields, type SchemaOf, type StoredItemSystem } from "../fields";
import { convertNotes } from "../older/notes";

export const MAX_RANK = 10;

const schema = () =>
  ({ rank: integerField(0, -MAX_RANK, MAX_RANK), ...itemFields() }) satisfies SchemaOf<StoredItemSystem<Trait>>;

export class TraitData
  extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Item.Implementation>
  implements StoredItemSystem<Trait>
{
  static override defineSchema = schema;
  static override migrateData = convertNotes;
}
