import type { D6Character } from "../../rules/d6/character";
import { type Bars, barsOf } from "./bars";
import { integerField, personFields, type SchemaOf, type StoredCharacterSystem, textField } from "../fields";
import { convertNotes } from "../older/notes";

const AVERAGE = "3D";

const schema = () =>
  ({
    agility: textField(AVERAGE),
    dexterity: textField(AVERAGE),
    strength: textField(AVERAGE),
    knowledge: textField(AVERAGE),
    perception: textField(AVERAGE),
    presence: textField(AVERAGE),
    passive: integerField(10, 1),
    damageBonus: textField(),
    points: integerField(5),
    cojones: integerField(1),
    ...personFields(),
  }) satisfies SchemaOf<StoredCharacterSystem<D6Character>>;

export class D6ActorData
  extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Actor.Implementation>
  implements StoredCharacterSystem<D6Character>
{
  static override defineSchema = schema;
  static override migrateData = convertNotes;

  get bars(): Bars {
    return barsOf(this.parent);
  }
}
