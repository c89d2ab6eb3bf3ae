import { EVERY_ROLL } from "../dice/modifiers/collect";
import { reasonField, tickFields } from "../dice/modifiers/fields";
import { type ModifierTarget, skillTargets } from "../dice/modifiers/modifier";
import type { Ruleset } from "../engine/ruleset";
import { i18n } from "../state/text";
import { type CdgCharacter, CHARACTERISTICS } from "./character";
import { SKILLS } from "./character/skills";

const TARGETS: readonly ModifierTarget[] = [
  { id: "attack", label: i18n("modifiers.to.attackDie"), unit: "number", ofWeapon: true },
  { id: EVERY_ROLL, label: i18n("modifiers.to.everyDie"), unit: "number", passive: true },
  { id: "damage", label: i18n("modifiers.to.damage"), unit: "number", ofWeapon: true },
  { id: "initiative", label: i18n("modifiers.to.initiative"), unit: "number", passive: true },
  { id: "move", label: i18n("cdg.term.move"), unit: "number", passive: true },
  ...CHARACTERISTICS.map((id) => ({ id, label: i18n(`cdg.characteristic.${id}`), unit: "number" as const })),
];

export const modifiers: Ruleset<CdgCharacter>["modifiers"] = {
  targets: (character) => [...TARGETS, ...skillTargets(SKILLS, character, "number")],
  baseOf(character, field) {
    const to = [...CHARACTERISTICS, "move" as const].find((each) => each === field);
    return to && { to, unit: "number", value: character[to] };
  },
  rollKeys: ["check", "difficulty", "attack.score", "check.score"],
  // Each action that makes a check has a free modifier of its own.
  fields: (state, intent, form) =>
    form.some(({ name }) => name === "modifier") ? [...tickFields(state, intent), reasonField] : [],
};
