import * as v from "valibot";
import { signedText } from "../apps/views";
import { rulesetOfType } from "../models/document-types";
import { activeRuleset } from "../models/world/settings";
import { localizeText, t } from "../platform/language";
import { RULESETS } from "../rules";
import {
  type Modifier,
  modifierSchema,
  modifiersOf,
  type ModifierTarget,
  WHENS,
} from "../rules/dice/modifiers/modifier";
import { kindOfType } from "../rules/state/schema";
import type { Character, Item as RulesItem } from "../rules/state/state";
import { amountField, choice, type FieldType } from "./form/field-types";
import type { SheetFields } from "./form/fields";
import { itemName } from "./item-fields";

/** What an item of this type can modify. */
function targetsOf({ type }: RulesItem, owner?: Character): readonly ModifierTarget[] {
  const ruleset = RULESETS.find(({ id }) => id === rulesetOfType(type)) ?? activeRuleset();
  return ruleset.modifiers
    .targets(owner)
    .filter(({ ofWeapon }) => ofWeapon || !["weapon", "explosive"].includes(kindOfType(type) ?? ""));
}

/** A new modifier does nothing until it is given an amount. */
export const NEW_MODIFIER: Modifier = { to: "attack", value: 0, when: "always" };

export type StoredModifiers = NonNullable<RulesItem["modifiers"]>[number][];

/** Those that the rules can't read too, so that editing the list loses none. */
export const storedModifiers = ({ modifiers = [] }: RulesItem): StoredModifiers => [...modifiers];

/** The three fields of each of an item's modifiers. One that can't be read shows as it is stored. */
export function modifierRows(fields: SheetFields, document: Item.Implementation, item: RulesItem, owner?: Character) {
  const [list, targets] = [storedModifiers(item), targetsOf(item, owner)];
  return list.map((modifier, index) => {
    if (!v.is(modifierSchema, modifier))
      return { index, unread: t("sheet.modifiers.unread", { value: JSON.stringify(modifier) }) };
    const target = targets.find(({ id }) => id === modifier.to);
    const choices = targets.map(({ id, label }) => [id, localizeText(label)] as const);
    const whens = WHENS.filter((when) => !target?.passive || when === "always" || when === modifier.when);
    const field = <Name extends keyof Modifier>(name: Name, type: FieldType<Modifier[Name]>) =>
      fields.custom(`modifiers.${index}.${name}`, modifier[name], type, t(`sheet.modifiers.${name}`), (value) => {
        const changed = { ...modifier, [name]: value };
        if (targets.find(({ id }) => id === changed.to)?.passive) changed.when = "always";
        return document.update({ system: { modifiers: list.with(index, changed) } });
      });
    return {
      index,
      fields: [
        field("to", choice(target ? choices : [...choices, [modifier.to, t("sheet.missingSkill")]])),
        field("value", amountField(target?.unit ?? "number")),
        field("when", choice(whens.map((when) => [when, t(`modifiers.when.${when}`)] as const))),
      ],
    };
  });
}

/** Each of an item's modifiers in a few words, for its row. */
export function modifierFacts(item: RulesItem, owner: Character): string[] {
  const targets = item.modifiers ? targetsOf(item, owner) : [];
  return modifiersOf(item).flatMap(({ to, value, when }) => {
    const target = targets.find(({ id }) => id === to);
    if (!target) return [];
    const fact = `${localizeText(target.label)} ${signedText(target.unit, value)}`;
    return when === "always" ? fact : `${fact} (${t(`modifiers.when.${when}`).toLocaleLowerCase(game.i18n.lang)})`;
  });
}

/** A warning for each item with a modifier that the rules can't read, or whose target they don't know. */
export const modifierWarnings = (owner: Character) =>
  owner.items
    .filter((item) => modifierFacts(item, owner).length < (item.modifiers?.length ?? 0))
    .map((item) => t("sheet.damaged.modifier", { name: itemName(item) }));
