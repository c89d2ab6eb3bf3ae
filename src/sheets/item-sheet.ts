import { readCharacter } from "../models/world";
import { itemOf, ItemSheetBase, itemShownBy } from "../platform/sheet-types";
import { partFrom, sheetOn } from "./base";
import type { Fields } from "./form/fields";
import { layoutFor } from "./layouts";
import { nameOf } from "./rows";

export class AsaltoItemSheet extends sheetOn(ItemSheetBase) {
  static override DEFAULT_OPTIONS = { position: { width: 440 } };
  static PARTS = partFrom("item");

  protected override get shownName() {
    return nameOf(itemOf(itemShownBy(this)));
  }

  protected view(fields: Fields) {
    const document = itemShownBy(this);
    const owner = document.parent ? readCharacter(document.parent) : undefined;
    const fieldOf = <Values>(values: Values) => fields.of(document, values, "item");
    return { sections: layoutFor(document.type).sections(fieldOf, itemOf(document), owner) };
  }
}
