import { startAction } from "../apps/begin-action";
import { itemSource, readCharacter } from "../models/actors/characters";
import { isOwnStatusEffect, statusEffectFor } from "../models/actors/status-effects";
import { activeRuleset } from "../models/world/settings";
import { addItem, openSheet, toRulesItem } from "../platform/applications";
import { sourceOf } from "../platform/documents";
import { t } from "../platform/language";
import { askToConfirm } from "../platform/notifications";
import { newIntent } from "../rules/engine/intent";
import type { Ruleset } from "../rules/engine/ruleset";
import { quantityOf, stackFor } from "../rules/state/items";
import type { Character, Item as RulesItem } from "../rules/state/state";
import { itemName, sortedByName } from "./item-fields";
import type { SheetLayout } from "./layout";

export const knowsSkill = ({ items }: Character, layout: SheetLayout, { type, key }: Pick<RulesItem, "type" | "key">) =>
  type === layout.skillType && !!key && items.some((item) => layout.standardKeyOf(item) === key);

/** What can be added of one type: the standard equipment, then an item of the user's own. */
export function pickerView(ruleset: Ruleset, type: string) {
  const choices = ruleset.equipment.filter((item) => item.type === type);
  return {
    type,
    label: t(`sheet.type.${type}.add`),
    custom: t(`sheet.type.${type}.new`),
    choices: sortedByName(choices.map((item) => ({ key: item.key, name: itemName(item) }))),
  };
}

/** Adds things to an actor's stack of their kind. False if there is none. */
export async function addToStack(actor: Actor.Implementation, item: RulesItem): Promise<boolean> {
  const stack = stackFor(readCharacter(actor).items, item);
  const system: object = { quantity: stack && (quantityOf(stack) ?? 0) + (quantityOf(item) ?? 0) };
  if (stack) await actor.updateEmbeddedDocuments("Item", [{ _id: stack.id, system }]);
  return !!stack;
}

/** With no key, adds a blank item and opens it. */
export async function addFromPicker(actor: Actor.Implementation, ruleset: Ruleset, type: string, key: string) {
  const standard = ruleset.equipment.find((item) => item.type === type && item.key === key);
  if (standard && (await addToStack(actor, standard))) return;
  if (standard) await addItem(actor, { ...itemSource(standard), _id: null });
  else openSheet(await addItem(actor, { type, name: t(`sheet.type.${type}.new`) }));
}

/** Names the old owner, so that a weapon can find the new owner's skill of the same name. */
export async function addCopy(actor: Actor.Implementation, item: Item.Implementation, from: Actor.Implementation) {
  const options = { keepId: false, copiedFrom: from.uuid };
  const created = await actor.createEmbeddedDocuments("Item", [sourceOf<Item.CreateData>(item)], options);
  return created?.[0] ?? null;
}

/** Adds a specialisation of a skill, and opens it to be named. */
export async function addSpecialisation(actor: Actor.Implementation, type: string, of: string) {
  openSheet(await addItem(actor, { type, name: t("sheet.specialisation.new"), system: { of } }));
}

/** A player's drop moves a thing from one character to another, where the GM's copies it. */
export function handOver(item: Item.Implementation, from: Actor.Implementation, to: Actor.Implementation) {
  const object = item.id ?? "";
  const intent = from.isOwner
    ? newIntent({ do: "give", by: from.uuid, at: to.uuid, object })
    : newIntent({ do: "take", by: to.uuid, at: from.uuid, object });
  return startAction(intent, true);
}

export async function confirmDelete(item: Item.Implementation) {
  const question = t("sheet.deleteQuestion", { name: itemName(toRulesItem(item)) });
  if (await askToConfirm(t("sheet.delete"), [question])) await item.delete();
}

/** An actor's ActiveEffects, without those that only mirror the rules' statuses. */
function listedEffects(actor: Actor.Implementation) {
  const icons = new Set(activeRuleset().conditions.statuses.map(({ id }) => statusEffectFor(id)._id));
  return [...actor.allApplicableEffects()].filter(
    (effect) => !icons.has(effect.id ?? "") && !isOwnStatusEffect(effect),
  );
}

export const effectRows = (actor: Actor.Implementation) =>
  listedEffects(actor).map(({ uuid, name, img, disabled }) => ({ uuid, name, img, on: String(!disabled) }));

const effectAt = (actor: Actor.Implementation, target: HTMLElement) =>
  listedEffects(actor).find(({ uuid }) => uuid === target.closest<HTMLElement>("[data-effect]")?.dataset.effect);

export async function toggleEffect(actor: Actor.Implementation, target: HTMLElement) {
  const effect = effectAt(actor, target);
  await effect?.update({ disabled: !effect.disabled });
}

export async function deleteEffect(actor: Actor.Implementation, target: HTMLElement) {
  const effect = effectAt(actor, target);
  if (effect && (await askToConfirm(t("sheet.delete"), [t("sheet.deleteQuestion", { name: effect.name })])))
    await effect.delete();
}
