import { t } from "../../platform/language";
import { SKILL_KINDS, type CdgCharacter, type Formula, type Weapon } from "../../rules/cdg/character";
import { parseFormula } from "../../rules/cdg/formula";
import { SKILLS } from "../../rules/cdg/skills";
import { formatDice } from "../../rules/core/dice";
import type { FieldOf } from "../form/fields";
import { choice, flag, optional, percentage, refuse, whole, type Kind } from "../form/kinds";
import type { Layout, Section } from "../layout";
import { ammoFields, firearmSummary, nameOf, quantityField, rangeSection, referenceOf, skillChoice } from "../rows";

/** One more than a D10 shows: a weapon that always jams. */
const MOST_JAM = 11;

const formula: Kind<Formula> = {
  input: "short",
  show: String,
  read: (typed) => formatDice(parseFormula(typed) ?? refuse("formula", { typed: { text: typed } })),
};

export const skillsOf = (character: CdgCharacter | undefined) =>
  character?.items.filter((item) => item.type === "cdgSkill") ?? [];

export const summary: Layout<CdgCharacter>["summary"] = ({ character, fieldOf }, item) => {
  if (item.type === "gear") return { facts: [], field: quantityField(fieldOf(item)) };
  if (item.type !== "cdgWeapon") return { facts: [] };
  const skill = skillsOf(character).find((each) => referenceOf(each) === item.skill);
  const damage = item.melee ? [item.shortDamage] : [item.shortDamage, item.mediumDamage, item.longDamage];
  const facts = [
    skill ? `${nameOf(skill)} ${skill.score}%` : t("sheet.missingSkill"),
    t("sheet.damage", { dice: damage.join("/") }),
  ];
  return item.melee ? { facts } : firearmSummary(fieldOf(item), item, facts);
};

function weaponSections(field: FieldOf<Weapon>, weapon: Weapon, owner: CdgCharacter | undefined): Section[] {
  const use = [field("skill", skillChoice([...SKILLS, ...skillsOf(owner)], weapon.skill)), field("melee", flag)];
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
        field("magazines", optional(whole(), null), { placeholder: "∞" }),
        field("burst", whole(), { label: t("sheet.burstSize.label"), hint: t("sheet.burstSize.hint") }),
        field("reloadRounds", whole(1)),
      ],
    },
    {
      title: t("sheet.section.jams"),
      fields: [field("jamBelow", whole(0, MOST_JAM)), field("unjamRounds", whole(1)), field("jammed", flag)],
    },
  ];
}

export const sections: Layout<CdgCharacter>["sections"] = (fieldOf, item, owner) => {
  if (item.type === "cdgWeapon") return weaponSections(fieldOf(item), item, owner);
  if (item.type !== "cdgSkill") return [];
  const kinds = choice(SKILL_KINDS.map((kind) => [kind, t(`sheet.skillKind.${kind}`)] as const));
  return [{ fields: [fieldOf(item)("kind", kinds), fieldOf(item)("score", percentage)] }];
};
