import { ATTRIBUTES, type Armour, type Skill, type Weapon } from "../../rules/d6/character";
import {
  choiceField,
  flagField,
  itemFields,
  metresField,
  textField,
  wholeField,
  type SchemaOf,
  type StoredItem,
} from "../fields";

const skill = () =>
  ({
    attribute: choiceField(ATTRIBUTES, "agility"),
    advance: textField("0D"),
    ...itemFields(),
  }) satisfies SchemaOf<StoredItem<Skill>>;

const weapon = () =>
  ({
    skill: textField("firearms"),
    melee: flagField(),
    damage: textField("3D"),
    ammo: wholeField(6),
    capacity: wholeField(6),
    short: metresField(10),
    medium: metresField(20),
    long: metresField(40),
    small: flagField(),
    flexible: flagField(),
    burst: flagField(),
    automatic: flagField(),
    ready: flagField(true),
    ...itemFields(),
  }) satisfies SchemaOf<StoredItem<Weapon>>;

const armour = () =>
  ({ protection: textField("1D"), worn: flagField(true), ...itemFields() }) satisfies SchemaOf<StoredItem<Armour>>;

export class D6SkillData
  extends foundry.abstract.TypeDataModel<ReturnType<typeof skill>, Item.Implementation>
  implements StoredItem<Skill>
{
  static override defineSchema = skill;
}

export class D6WeaponData
  extends foundry.abstract.TypeDataModel<ReturnType<typeof weapon>, Item.Implementation>
  implements StoredItem<Weapon>
{
  static override defineSchema = weapon;
}

export class D6ArmourData
  extends foundry.abstract.TypeDataModel<ReturnType<typeof armour>, Item.Implementation>
  implements StoredItem<Armour>
{
  static override defineSchema = armour;
}
