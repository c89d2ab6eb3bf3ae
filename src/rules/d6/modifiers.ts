import type { DialogField } from "../core/action";
import { nameOfItem } from "../core/items";
import { reasonField, tickFields } from "../core/modifiers/fields";
import type { ModifierTarget } from "../core/modifiers/modifier";
import type { Ruleset } from "../core/ruleset";
import { i18n } from "../core/text";
import { ATTRIBUTES, type D6Character } from "./character";
import { pipsOf } from "./code";
import { SKILLS } from "./skills";

const TARGETS: readonly ModifierTarget[] = [
  { id: "attack", label: i18n("modifiers.to.attack"), unit: "code", ofWeapon: true },
  { id: "damage", label: i18n("d6.term.damage"), unit: "code", ofWeapon: true },
  { id: "resist", label: i18n("d6.term.resisted"), unit: "code", passive: true },
  { id: "defence", label: i18n("d6.rule.defence"), unit: "number", passive: true },
  { id: "initiative", label: i18n("d6.term.initiative"), unit: "code", passive: true },
  ...ATTRIBUTES.map((id) => ({ id, label: i18n(`d6.attribute.${id}`), unit: "code" as const })),
];

/** The actions whose dialog takes a free modifier. */
const ROLLED = [
  ...["attack", "coveringFire", "assist", "hinder", "defend", "heal", "check", "request"],
  ...["grab", "crush", "knockDown", "disarm", "strangle", "pin", "lock", "bite", "throw", "escape"],
];

const extraField: DialogField = {
  type: "code",
  name: "extra",
  label: i18n("d6.term.extra"),
  hint: i18n("d6.hint.extra"),
  more: true,
};

export const modifiers: Ruleset<D6Character>["modifiers"] = {
  targets(character) {
    const skills = [...SKILLS, ...(character?.items.filter((item) => item.type === "d6Skill") ?? [])];
    const distinct = new Map(skills.map((skill) => [skill.key || skill.id, nameOfItem(skill)]));
    return [...TARGETS, ...[...distinct].map(([id, label]) => ({ id, label, unit: "code" as const }))];
  },
  baseOf(character, field) {
    if (field === "passive") return { to: "defence", unit: "number", value: character.passive };
    const to = ATTRIBUTES.find((each) => each === field);
    return to && { to, unit: "code", value: pipsOf(character[to]) };
  },
  rollKeys: ["check", "difficulty"],
  fields: (state, intent) =>
    ROLLED.includes(intent.do) ? [...tickFields(state, intent), extraField, reasonField] : [],
};
