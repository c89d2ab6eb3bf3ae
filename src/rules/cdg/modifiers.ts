import { nameOfItem } from "../core/items";
import { reasonField, tickFields } from "../core/modifiers/fields";
import type { ModifierTarget } from "../core/modifiers/modifier";
import type { Ruleset } from "../core/ruleset";
import { i18n } from "../core/text";
import { CHARACTERISTICS, type CdgCharacter } from "./character";
import { SKILLS } from "./character/skills";

const TARGETS: readonly ModifierTarget[] = [
  { id: "attack", label: i18n("modifiers.to.attackDie"), unit: "number", ofWeapon: true },
  { id: "damage", label: i18n("modifiers.to.damage"), unit: "number", ofWeapon: true },
  { id: "initiative", label: i18n("modifiers.to.initiative"), unit: "number", passive: true },
  ...CHARACTERISTICS.map((id) => ({ id, label: i18n(`cdg.characteristic.${id}`), unit: "number" as const })),
];

export const modifiers: Ruleset<CdgCharacter>["modifiers"] = {
  targets(character) {
    const skills = [...SKILLS, ...(character?.items.filter((item) => item.type === "cdgSkill") ?? [])];
    const distinct = new Map(skills.map((skill) => [skill.key || skill.id, nameOfItem(skill)]));
    return [...TARGETS, ...[...distinct].map(([id, label]) => ({ id, label, unit: "number" as const }))];
  },
  baseOf(character, field) {
    const to = CHARACTERISTICS.find((each) => each === field);
    return to && { to, unit: "number", value: character[to] };
  },
  rollKeys: ["check", "difficulty", "attack.score", "check.score"],
  // Each action that makes a check has a free modifier of its own.
  fields: (state, intent, form) =>
    form.some(({ name }) => name === "modifier") ? [...tickFields(state, intent), reasonField] : [],
};
