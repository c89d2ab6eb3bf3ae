import { localizeText, t } from "../../platform/language";
import type { Explosive } from "../../rules/shared/explosives/explosive-items";
import { skillReference } from "../../rules/state/skills";
import { formatCode } from "../../rules/state/text";
import { ATTRIBUTES, type D6Character } from "../../rules/d6/character";
import { pipsOf } from "../../rules/d6/character/code";
import { bestArmourOf, type Weapon } from "../../rules/d6/character/equipment";
import { abilityOf, damageBonus, SKILLS, skillsOf } from "../../rules/d6/character/skills";
import { checkbox, choice } from "../form/field-types";
import type { FieldFactory } from "../form/fields";
import {
  ammoFields,
  explosiveSections,
  explosiveSummary,
  firearmSummary,
  itemName,
  magazinesInput,
  quantityField,
  rangeSection,
  skillChoice,
  skillsInOrder,
  traitSections,
} from "../item-fields";
import type { FieldSection, SheetLayout } from "../layout";
import { attributeCode, diceCode, skillCodeFieldType } from "./field-types";

export const itemSummary: SheetLayout<D6Character>["itemSummary"] = ({ character, fieldOf }, item) => {
  if (item.type === "gear") return { facts: [], field: quantityField(fieldOf(item)) };
  if (item.type === "d6Explosive") return explosiveSummary(fieldOf(item), item);
  if (item.type === "d6Armour") {
    const isSpare = item.worn && bestArmourOf(character.items) !== item;
    const facts = [t("sheet.protection", { code: item.protection }), ...(isSpare ? [t("sheet.notBestArmour")] : [])];
    return { facts, field: fieldOf(item)("worn", checkbox) };
  }
  if (item.type !== "d6Weapon") return { facts: [] };
  const skill = abilityOf(character, item.skill);
  const damage = pipsOf(item.damage) + (item.melee ? damageBonus(character) : 0);
  const facts = [
    skill ? `${localizeText(skill.name)} ${formatCode(skill.pips)}` : t("sheet.missingSkill"),
    t("sheet.damage", { dice: formatCode(damage) }),
  ];
  return item.melee ? { facts } : firearmSummary(fieldOf(item), item, facts);
};

function weaponSections(field: FieldFactory<Weapon>, weapon: Weapon, owner: D6Character | undefined): FieldSection[] {
  const skills = owner ? skillsOf(owner) : SKILLS;
  const traits = weapon.melee ? (["flexible"] as const) : (["burst", "automatic"] as const);
  return [
    { fields: [field("skill", skillChoice(skills, weapon.skill)), field("damage", diceCode)] },
    {
      title: t("sheet.section.traits"),
      fields: (["melee", "ready", "small", ...traits] as const).map((trait) => field(trait, checkbox)),
    },
    ...(weapon.melee
      ? []
      : [
          rangeSection(field, weapon),
          { title: t("sheet.section.ammo"), fields: [...ammoFields(field, weapon), magazinesInput(field)] },
        ]),
  ];
}

export const itemSections: SheetLayout<D6Character>["itemSections"] = (fieldOf, item, owner) => {
  if (item.type === "d6Weapon") return weaponSections(fieldOf(item), item, owner);
  if (item.type === "d6Armour")
    return [{ fields: [fieldOf(item)("protection", diceCode), fieldOf(item)("worn", checkbox)] }];
  if (item.type === "gear") return [{ fields: [quantityField(fieldOf(item))] }];
  if (item.type === "d6Explosive") return explosiveSections(fieldOf<Explosive>(item), item, attributeCode);
  if (item.type === "trait") return traitSections(fieldOf(item));
  const field = fieldOf(item);
  const attributes = choice(ATTRIBUTES.map((each) => [each, t(`d6.attribute.${each}`)] as const));
  const value = owner
    ? field("advance", skillCodeFieldType(owner, item), { label: t("sheet.code.label"), hint: t("sheet.code.hint") })
    : field("advance", diceCode);
  const parents = skillsInOrder(owner ? skillsOf(owner) : SKILLS).filter((each) => !each.of && each.id !== item.id);
  const of = choice([
    ["", t("sheet.item.of.none")],
    ...parents.map((each) => [skillReference(each), itemName(each)] as const),
  ]);
  return [
    { fields: [...(item.of ? [] : [field("attribute", attributes)]), value, ...(item.key ? [] : [field("of", of)])] },
  ];
};
