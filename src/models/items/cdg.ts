import { SKILL_KINDS, type Skill, type Weapon } from "../../rules/cdg/character";
import { STARTING_SCORE } from "../../rules/cdg/character/skills";
import {
  booleanField,
  choiceField,
  integerField,
  itemFields,
  MAX_COUNT,
  MAX_SCORE,
  metresField,
  textField,
  type SchemaOf,
  type StoredItemSystem,
} from "../fields";

const skill = () =>
  ({
    kind: choiceField(SKILL_KINDS, "special"),
    score: integerField(STARTING_SCORE, 0, MAX_SCORE),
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
    magazines: new foundry.data.fields.NumberField({
      required: true,
      nullable: true,
      integer: true,
      initial: null,
      min: 0,
      max: MAX_COUNT,
    }),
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
}

export class CdgWeaponData
  extends foundry.abstract.TypeDataModel<ReturnType<typeof weapon>, Item.Implementation>
  implements StoredItemSystem<Weapon>
{
  static override defineSchema = weapon;
}
