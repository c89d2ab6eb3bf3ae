import { clickActions, patchedPart } from "../apps/application";
import { readCharacter } from "../models/world";
import { localizeText } from "../platform/language";
import { ItemSheetBase, itemShownBy, toRulesItem } from "../platform/sheet-types";
import { nameOfItem } from "../rules/core/items";
import { modifiersOf, type Modifier } from "../rules/core/modifiers/modifier";
import { AsaltoSheetMixin } from "./base";
import type { SheetFields } from "./form/fields";
import { modifierRows, NEW_MODIFIER } from "./item-modifiers";
import { layoutFor } from "./layouts";

export class AsaltoItemSheet extends AsaltoSheetMixin(ItemSheetBase) {
  static override DEFAULT_OPTIONS = {
    classes: ["asalto-item"],
    position: { width: 440 },
    actions: clickActions<AsaltoItemSheet>({
      addModifier() {
        this.#editModifiers((list) => [...list, NEW_MODIFIER]);
      },
      deleteModifier(_event, target) {
        this.#editModifiers((list) => list.toSpliced(Number(target.dataset.index), 1));
      },
    }),
  };
  static PARTS = { sheet: patchedPart("sheets/item") };

  protected override get displayName() {
    return localizeText(nameOfItem(toRulesItem(itemShownBy(this))));
  }

  /** After any edit that is still being saved, since the list is written whole. */
  #editModifiers(edit: (list: Modifier[]) => Modifier[]) {
    const document = itemShownBy(this);
    this.enqueue(() => document.update({ system: { modifiers: edit(modifiersOf(toRulesItem(document))) } }));
  }

  protected view(fields: SheetFields) {
    const document = itemShownBy(this);
    const owner = document.parent ? readCharacter(document.parent) : undefined;
    const fieldOf = <Values>(values: Values) => fields.of(document, values, "item");
    const item = toRulesItem(document);
    return {
      sections: layoutFor(document.type).itemSections(fieldOf, item, owner),
      modifiers: modifierRows(fields, document, item, owner),
    };
  }
}
