import { itemSource } from "../models/characters";
import { sourceOf } from "../platform/documents";
import { t } from "../platform/language";
import { askToConfirm } from "../platform/notifications";
import { addItem, openSheet, toRulesItem } from "../platform/sheet-types";
import type { Ruleset } from "../rules/core/ruleset";
import type { Character, Item as RulesItem } from "../rules/core/state";
import { itemName, sortedByName } from "./item-fields";
import type { SheetLayout } from "./layout";

const standardItems = (ruleset: Ruleset) => [...ruleset.equipment, ...ruleset.skills];

export const knowsSkill = ({ items }: Character, layout: SheetLayout, { type, key }: Pick<RulesItem, "type" | "key">) =>
  type === layout.skillType && !!key && items.some((item) => item.type === type && item.key === key);

/** What can be added of one type: the standard items, then one of the user's own. */
export function pickerView(ruleset: Ruleset, layout: SheetLayout, character: Character, type: string) {
  const choices = standardItems(ruleset).filter((item) => item.type === type && !knowsSkill(character, layout, item));
  return {
    type,
    label: t(`sheet.type.${type}.add`),
    custom: t(`sheet.type.${type}.new`),
    choices: sortedByName(choices.map((item) => ({ key: item.key, name: itemName(item) }))),
  };
}

/** With no key, adds a blank item and opens it. */
export async function addFromPicker(actor: Actor.Implementation, ruleset: Ruleset, type: string, key: string) {
  const standard = standardItems(ruleset).find((item) => item.type === type && item.key === key);
  if (standard) await addItem(actor, { ...itemSource(standard), _id: null });
  else openSheet(await addItem(actor, { type, name: t(`sheet.type.${type}.new`) }));
}

/** Names the old owner, so that a weapon can find the new owner's skill of the same name. */
export async function addCopy(actor: Actor.Implementation, item: Item.Implementation, from: Actor.Implementation) {
  const options = { keepId: false, copiedFrom: from.uuid };
  const created = await actor.createEmbeddedDocuments("Item", [sourceOf<Item.CreateData>(item)], options);
  return created?.[0] ?? null;
}

export async function confirmDelete(item: Item.Implementation) {
  const question = t("sheet.deleteQuestion", { name: itemName(toRulesItem(item)) });
  if (await askToConfirm(t("sheet.delete"), [question])) await item.delete();
}
