import type { DialogField } from "../../engine/action";
import type { Intent } from "../../engine/intent";
import { findItem, isExplosive, isWeapon, nameOfItem } from "../../state/items";
import type { State } from "../../state/state";
import { i18n } from "../../state/text";
import { modifiersOf } from "./modifier";

export const reasonField: DialogField = {
  type: "text",
  name: "reason",
  label: i18n("modifiers.reason"),
  hint: i18n("modifiers.reasonHint"),
  more: true,
};

/** A switch for each of the actor's items that counts only when ticked. Of the weapons, only those in use have one. */
export function tickFields(state: State, { by = "", with: first, second }: Intent): DialogField[] {
  const items = state.find(by)?.items ?? [];
  const inUse = [first, second].map((each) => (typeof each === "string" ? findItem(items, each) : undefined));
  return items
    .filter((item) => modifiersOf(item).some(({ when }) => when === "ticked"))
    .filter((item) => !(isWeapon(item) || isExplosive(item)) || inUse.includes(item))
    .map((item, index) => ({ type: "toggle", name: "ticked", index, value: item.id, label: nameOfItem(item) }));
}
