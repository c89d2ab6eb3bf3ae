import type { CdgCharacter } from "../../rules/cdg/character";
import { suggestedBlows, suggestedLife } from "../../rules/cdg/character/vitals";
import { type Bars, barsOf } from "./bars";
import {
  booleanField,
  integerField,
  MAX_SCORE,
  personFields,
  type SchemaOf,
  type StoredCharacterSystem,
  textField,
} from "../fields";
import { convertNotes } from "../older/notes";

const AVERAGE = 50;
const BODY = { strength: AVERAGE, constitution: AVERAGE };

const characteristic = () => integerField(AVERAGE, 0, MAX_SCORE);

const schema = () =>
  ({
    strength: characteristic(),
    dexterity: characteristic(),
    intelligence: characteristic(),
    constitution: characteristic(),
    command: characteristic(),
    life: integerField(suggestedLife(BODY)),
    maxLife: integerField(suggestedLife(BODY), 1),
    blows: integerField(suggestedBlows(BODY)),
    maxBlows: integerField(suggestedBlows(BODY), 1),
    rank: integerField(0),
    superior: textField(),
    side: textField(),
    key: booleanField(),
    ...personFields(),
  }) satisfies SchemaOf<StoredCharacterSystem<CdgCharacter>>;

export class CdgActorData
  extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Actor.Implementation>
  implements StoredCharacterSystem<CdgCharacter>
{
  static override defineSchema = schema;
  static override migrateData = convertNotes;

  get bars(): Bars {
    return barsOf(this.parent);
  }
}
