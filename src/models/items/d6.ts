import { ATTRIBUTES, type Skill } from "../../rules/d6/character";
import type { Armour, Weapon } from "../../rules/d6/character/equipment";
import {
  booleanField,
  choiceField,
  integerField,
  itemFields,
  magazinesField,
  metresField,
  type SchemaOf,
  type StoredItemSystem,
  textField,
} from "../fields";
import { convertNotes } from "../older/notes";

const skill = () =>
  ({
    attribute: choiceField(ATTRIBUTES, "agility"),
    advance: textField("0D"),
    of: textField(),
    ...itemFields(),
  }) satisfies SchemaOf<StoredItemSystem<Skill>>;

const weapon = () =>
  ({
    skill: textField("firearms"),
    melee: booleanField(),
    damage: textField("3D"),
    ammo: integerField(6),
    capacity: integerField(6),
    magazines: magazinesField(),
    short: metresField(10),
    medium: metresField(20),
    long: metresField(40),
    small: booleanField(),
    flexible: booleanField(),
    burst: booleanField(),
    automatic: booleanField(),
    ready: booleanField(true),
    ...itemFields(),
  }) satisfies SchemaOf<StoredItemSystem<Weapon>>;

const armour = () =>
  ({ protection: textField("1D"), worn: booleanField(true), ...itemFields() }) satisfies SchemaOf<
    StoredItemSystem<Armour>
  >;

export class D6SkillData
  extends foundry.abstract.TypeDataModel<ReturnType<typeof skill>, Item.Implementation>
  implements StoredItemSystem<Skill>
{
  static override defineSchema = skill;
  static override migrateData = convertNotes;
}

export class D6WeaponData
  extends foundry.abstract.TypeDataModel<ReturnType<typeof weapon>, Item.Implementation>
  implements StoredItemSystem<Weapon>
{
  static override defineSchema = weapon;
  static override migrateData = convertNotes;
}

export class D6ArmourData
  extends foundry.abstract.TypeDataModel<ReturnType<typeof armour>, Item.Implementation>
  implements StoredItemSystem<Armour>
{
  static override defineSchema = armour;
  static override migrateData = convertNotes;
}
