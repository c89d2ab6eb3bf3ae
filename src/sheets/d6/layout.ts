import { t } from "../../platform/language";
import { formatCode } from "../../rules/core/text";
import { ATTRIBUTES, type D6Character } from "../../rules/d6/character";
import { damageBonus } from "../../rules/d6/skills";
import { optional, whole } from "../form/kinds";
import type { Layout } from "../layout";
import { byName, skillCheck } from "../rows";
import { sections, summary } from "./items";
import { attributeCode, code, skillAdvance } from "./kinds";

export const D6_LAYOUT: Layout<D6Character> = {
  ruleset: "d6",
  die: "dice-d6",
  weapon: "d6Weapon",
  skill: "d6Skill",
  carried: ["d6Weapon", "d6Armour", "gear"],
  summary,
  sections,

  vitals({ character, field }) {
    const placeholder = formatCode(damageBonus({ ...character, damageBonus: "" }));
    return [
      { now: field("passive", whole(1)) },
      { now: field("damageBonus", optional(code, ""), { placeholder }) },
      { now: field("points", whole()) },
      { now: field("cojones", whole()) },
    ];
  },

  attributes: ({ field }) =>
    ATTRIBUTES.map((attribute) => {
      const name = t(`d6.attribute.${attribute}`);
      return { skill: attribute, name, field: field(attribute, attributeCode, { label: name }) };
    }),

  skills: ({ character, fieldOf }, attributes) =>
    attributes.map((attribute) => ({
      id: attribute.skill,
      attribute,
      skills: byName(
        character.items
          .filter((item) => item.type === "d6Skill")
          .filter((skill) => skill.attribute === attribute.skill)
          .map((skill) =>
            skillCheck(skill, (wording) => fieldOf(skill)("advance", skillAdvance(character, skill), wording)),
          ),
      ),
    })),
};
