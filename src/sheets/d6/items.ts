import { localizeText, t } from "../../platform/language";
import type { D6Character, D6Item } from "../../rules/d6/character";
import { pipsOf } from "../../rules/d6/character/code";
import { bestArmourOf } from "../../rules/d6/character/equipment";
import { abilityOf, damageBonus, SKILLS, skillsOf } from "../../rules/d6/character/skills";
import { skillReference } from "../../rules/state/skills";
import { formatCode } from "../../rules/state/text";
import { choice, type OwnInputs } from "../form/field-types";
import { itemName, skillsInOrder, usualSummary } from "../item-fields";
import type { SheetLayout } from "../layout";
import { skillCodeFieldType } from "./skills";

export const itemSummary: SheetLayout<D6Character>["itemSummary"] = ({ character, fieldOf }, item) => {
  if (item.type === "d6Armour") {
    const isSpare = item.worn && bestArmourOf(character.items) !== item;
    const facts = [t("sheet.protection", { code: item.protection }), ...(isSpare ? [t("sheet.notBestArmour")] : [])];
    return { facts, field: fieldOf(item)("worn") };
  }
  if (item.type !== "d6Weapon") return usualSummary(fieldOf, item);
  const skill = abilityOf(character, item.skill);
  const damage = pipsOf(item.damage) + (item.melee ? damageBonus(character) : 0);
  const facts = [
    skill ? `${localizeText(skill.name)} ${formatCode(skill.pips)}` : t("sheet.missingSkill"),
    t("sheet.damage", { dice: formatCode(damage) }),
  ];
  return usualSummary(fieldOf, item, facts);
};

/** A skill is typed as its whole code. A specialisation has no attribute of its own, and a standard skill is none. */
export function ownInputs(item: D6Item, owner: D6Character | undefined): OwnInputs {
  if (item.type !== "d6Skill") return {};
  const parents = skillsInOrder(owner ? skillsOf(owner) : SKILLS).filter((each) => !each.of && each.id !== item.id);
  const choices = parents.map((each) => [skillReference(each), itemName(each)] as const);
  const labels = { label: t("sheet.code.label"), hint: t("sheet.code.hint") };
  return {
    attribute: item.of ? null : {},
    advance: owner ? { ...skillCodeFieldType(owner, item), ...labels } : {},
    of: item.key ? null : choice([["", t("sheet.item.of.none")], ...choices]),
  };
}
