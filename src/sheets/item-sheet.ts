import { readCharacter } from "../models/world";
import { localize } from "../platform/language";
import { itemOf, ItemSheetBase, itemShownBy } from "../platform/sheet-types";
import { nameOfItem } from "../rules/core/items";
import { partFrom, sheetOn } from "./base";
import type { Fields } from "./form/fields";
import { contents } from "./on-demand";

export class AsaltoItemSheet extends sheetOn(ItemSheetBase) {
  static override DEFAULT_OPTIONS = { position: { width: 440 } };
  static PARTS = partFrom("item");

  protected override get shownName() {
    return localize(nameOfItem(itemOf(itemShownBy(this))));
  }

  protected view(fields: Fields) {
    const document = itemShownBy(this);
    const owner = document.parent ? readCharacter(document.parent) : undefined;
    const fieldOf = <Values>(values: Values) => fields.of(document, values, "item");
    return { sections: contents.layoutFor(document.type).sections(fieldOf, itemOf(document), owner) };
  }
}
