import { EVERY_ROLL } from "../dice/modifiers/collect";
import { reasonField, tickFields } from "../dice/modifiers/fields";
import { type ModifierTarget, skillTargets } from "../dice/modifiers/modifier";
import type { DialogField } from "../engine/action";
import type { Ruleset } from "../engine/ruleset";
import { i18n } from "../state/text";
import { ATTRIBUTES, type D6Character } from "./character";
import { pipsOf } from "./character/code";
import { SKILLS } from "./character/skills";

const TARGETS: readonly ModifierTarget[] = [
  { id: "attack", label: i18n("modifiers.to.attack"), unit: "code", ofWeapon: true },
  { id: EVERY_ROLL, label: i18n("modifiers.to.everyRoll"), unit: "code", passive: true },
  { id: "damage", label: i18n("d6.term.damage"), unit: "code", ofWeapon: true },
  { id: "resist", label: i18n("d6.term.resisted"), unit: "code", passive: true },
  { id: "defence", label: i18n("d6.rule.defence"), unit: "number", passive: true },
  { id: "initiative", label: i18n("d6.term.initiative"), unit: "code", passive: true },
  { id: "move", label: i18n("d6.term.move"), unit: "number", passive: true },
  { id: "recover", label: i18n("d6.rest.roll"), unit: "code", passive: true },
  ...ATTRIBUTES.map((id) => ({ id, label: i18n(`d6.attribute.${id}`), unit: "code" as const })),
];

const extraField: DialogField = {
  type: "code",
  name: "extra",
  label: i18n("d6.term.extra"),
  hint: i18n("d6.hint.extra"),
  more: true,
};

export const modifiers: Ruleset<D6Character>["modifiers"] = {
  targets: (character) => [...TARGETS, ...skillTargets(SKILLS, character, "code")],
  baseOf(character, field) {
    if (field === "passive") return { to: "defence", unit: "number", value: character.passive };
    if (field === "move") return { to: field, unit: "number", value: character.move };
    const to = ATTRIBUTES.find((each) => each === field);
    return to && { to, unit: "code", value: pipsOf(character[to]) };
  },
  rollKeys: ["check", "difficulty"],
  fields: (state, intent, _form, { rolls }) => (rolls ? [...tickFields(state, intent), extraField, reasonField] : []),
};
