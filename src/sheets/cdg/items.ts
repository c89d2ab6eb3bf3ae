import { t } from "../../platform/language";
import { type CdgCharacter, type Formula, SKILL_KINDS, type Weapon } from "../../rules/cdg/character";
import { findSkill, SKILLS, skillsOf } from "../../rules/cdg/character/skills";
import { parseFormula } from "../../rules/cdg/formula";
import type { Explosive } from "../../rules/shared/explosives/explosive-items";
import { formatDice } from "../../rules/dice/dice";
import { checkbox, choice, type FieldType, integer, percentage, refuseInput } from "../form/field-types";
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
} from "../item-fields";
import type { FieldSection, SheetLayout } from "../layout";

/** One more than a D10 shows: a weapon that always jams. */
const MAX_JAM = 11;

const formula: FieldType<Formula> = {
  input: "short",
  format: String,
  parse: (typed) => formatDice(parseFormula(typed) ?? refuseInput("formula", { typed: { text: typed } })),
};

export const itemSummary: SheetLayout<CdgCharacter>["itemSummary"] = ({ character, fieldOf }, item) => {
  if (item.type === "gear") return { facts: [], field: quantityField(fieldOf(item)) };
  if (item.type === "cdgExplosive") return explosiveSummary(fieldOf(item), item);
  if (item.type !== "cdgWeapon") return { facts: [] };
  const skill = findSkill(character, item.skill);
  const damage = item.melee ? [item.shortDamage] : [item.shortDamage, item.mediumDamage, item.longDamage];
  const facts = [
    skill ? `${itemName(skill)} ${skill.score}%` : t("sheet.missingSkill"),
    t("sheet.damage", { dice: damage.join("/") }),
  ];
  return item.melee ? { facts } : firearmSummary(fieldOf(item), item, facts);
};

function weaponSections(field: FieldFactory<Weapon>, weapon: Weapon, owner: CdgCharacter | undefined): FieldSection[] {
  const use = [field("skill", skillChoice(owner ? skillsOf(owner) : SKILLS, weapon.skill)), field("melee", checkbox)];
  if (weapon.melee)
    return [{ fields: [...use, field("shortDamage", formula, { label: t("sheet.item.damage.label") })] }];
  return [
    { fields: use },
    rangeSection(field, weapon),
    {
      title: t("sheet.item.damage.label"),
      fields: (["shortDamage", "mediumDamage", "longDamage"] as const).map((band) => field(band, formula)),
    },
    {
      title: t("sheet.section.ammo"),
      fields: [
        ...ammoFields(field, weapon),
        magazinesInput(field),
        field("burst", integer(), { label: t("sheet.burstSize.label"), hint: t("sheet.burstSize.hint") }),
        field("reloadRounds", integer(1)),
      ],
    },
    {
      title: t("sheet.section.jams"),
      fields: [field("jamBelow", integer(0, MAX_JAM)), field("unjamRounds", integer(1)), field("jammed", checkbox)],
    },
  ];
}

export const itemSections: SheetLayout<CdgCharacter>["itemSections"] = (fieldOf, item, owner) => {
  if (item.type === "cdgWeapon") return weaponSections(fieldOf(item), item, owner);
  if (item.type === "cdgExplosive") return explosiveSections(fieldOf<Explosive>(item), item, formula);
  if (item.type === "gear") return [{ fields: [quantityField(fieldOf(item))] }];
  if (item.type !== "cdgSkill") return [];
  const kinds = choice(SKILL_KINDS.map((kind) => [kind, t(`sheet.skillKind.${kind}`)] as const));
  return [{ fields: [fieldOf(item)("kind", kinds), fieldOf(item)("score", percentage)] }];
};
