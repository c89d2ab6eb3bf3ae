import type { Trait } from "../../rules/core/modifiers/modifier";
import { itemFields, type SchemaOf, type StoredItemSystem } from "../fields";

const schema = () => itemFields() satisfies SchemaOf<StoredItemSystem<Trait>>;

export class TraitData
  extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Item.Implementation>
  implements StoredItemSystem<Trait>
{
  static override defineSchema = schema;
}
