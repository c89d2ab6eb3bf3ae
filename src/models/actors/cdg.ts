import type { CdgCharacter } from "../../rules/cdg/character";
import { suggestedBlows, suggestedLife } from "../../rules/cdg/vitals";
import {
  characterFields,
  flagField,
  MOST_SCORE,
  textField,
  wholeField,
  type SchemaOf,
  type StoredCharacter,
} from "../fields";

const AVERAGE = 50;
const BODY = { strength: AVERAGE, constitution: AVERAGE };

const characteristic = () => wholeField(AVERAGE, 0, MOST_SCORE);

const schema = () =>
  ({
    strength: characteristic(),
    dexterity: characteristic(),
    intelligence: characteristic(),
    constitution: characteristic(),
    command: characteristic(),
    life: wholeField(suggestedLife(BODY)),
    maxLife: wholeField(suggestedLife(BODY), 1),
    blows: wholeField(suggestedBlows(BODY)),
    maxBlows: wholeField(suggestedBlows(BODY), 1),
    rank: wholeField(0),
    superior: textField(),
    side: textField(),
    key: flagField(),
    ...characterFields(),
  }) satisfies SchemaOf<StoredCharacter<CdgCharacter>>;

export class CdgActorData
  extends foundry.abstract.TypeDataModel<ReturnType<typeof schema>, Actor.Implementation>
  implements StoredCharacter<CdgCharacter>
{
  static override defineSchema = schema;
}
