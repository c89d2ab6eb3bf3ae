import { patchedPart } from "../apps/application";
import { readCharacter } from "../models/world";
import { localizeText } from "../platform/language";
import { ItemSheetBase, itemShownBy, toRulesItem } from "../platform/sheet-types";
import { nameOfItem } from "../rules/core/items";
import { AsaltoSheetMixin } from "./base";
import type { SheetFields } from "./form/fields";
import { layoutFor } from "./layouts";

export class AsaltoItemSheet extends AsaltoSheetMixin(ItemSheetBase) {
  static override DEFAULT_OPTIONS = { classes: ["asalto-item"], position: { width: 440 } };
  static PARTS = { sheet: patchedPart("sheets/item") };

  protected override get displayName() {
    return localizeText(nameOfItem(toRulesItem(itemShownBy(this))));
  }

  protected view(fields: SheetFields) {
    const document = itemShownBy(this);
    const owner = document.parent ? readCharacter(document.parent) : undefined;
    const fieldOf = <Values>(values: Values) => fields.of(document, values, "item");
    return { sections: layoutFor(document.type).itemSections(fieldOf, toRulesItem(document), owner) };
  }
}
