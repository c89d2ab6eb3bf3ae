import { type Skill, SKILL_KINDS, type Weapon } from "../../rules/cdg/character";
import {
  booleanField,
  choiceField,
  integerField,
  itemFields,
  magazinesField,
  MAX_SCORE,
  metresField,
  type SchemaOf,
  type StoredItemSystem,
  textField,
} from "../fields";
import { convertNotes } from "../older/notes";

const skill = () =>
  ({
    kind: choiceField(SKILL_KINDS, "special"),
    score: integerField(5, 0, MAX_SCORE),
    ...itemFields(),
  }) satisfies SchemaOf<StoredItemSystem<Skill>>;

const weapon = () =>
  ({
    skill: textField("pistol"),
    melee: booleanField(),
    shortDamage: textField("1D10"),
    mediumDamage: textField("1D6"),
    longDamage: textField("1D4"),
    short: metresField(10),
    medium: metresField(25),
    long: metresField(50),
    ammo: integerField(8),
    capacity: integerField(8),
    magazines: magazinesField(),
    burst: integerField(0),
    jamBelow: integerField(4),
    jammed: booleanField(),
    unjamRounds: integerField(1),
    reloadRounds: integerField(1),
    ...itemFields(),
  }) satisfies SchemaOf<StoredItemSystem<Weapon>>;

export class CdgSkillData
  extends foundry.abstract.TypeDataModel<ReturnType<typeof skill>, Item.Implementation>
  implements StoredItemSystem<Skill>
{
  static override defineSchema = skill;
  static override migrateData = convertNotes;
}

export class CdgWeaponData
  extends foundry.abstract.TypeDataModel<ReturnType<typeof weapon>, Item.Implementation>
  implements StoredItemSystem<Weapon>
{
  static override defineSchema = weapon;
  static override migrateData = convertNotes;
}
