import { clickActions, patchedPart } from "../apps/application";
import { drawingOf, imageOfItem } from "../models/images";
import { readCharacter } from "../models/world";
import { localizeText, t } from "../platform/language";
import { ItemSheetBase, itemShownBy, toRulesItem } from "../platform/applications";
import type { Scalar } from "../rules/engine/changes";
import { nameOfItem } from "../rules/state/items";
import { kindOfType, schemaOf, valuesIn } from "../rules/state/schema";
import { AsaltoSheetMixin } from "./base";
import type { SheetFields } from "./form/fields";
import { modifierRows, NEW_MODIFIER, type StoredModifiers, storedModifiers } from "./item-modifiers";
import { itemSections } from "./item-sections";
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
  #editModifiers(edit: (list: StoredModifiers) => StoredModifiers) {
    const document = itemShownBy(this);
    this.enqueue(() => document.update({ system: { modifiers: edit(storedModifiers(toRulesItem(document))) } }));
  }

  protected view(fields: SheetFields) {
    const document = itemShownBy(this);
    const owner = document.parent ? readCharacter(document.parent) : undefined;
    const item = toRulesItem(document);
    const isStock =
      !!item.key && kindOfType(item.type) !== "skill" && imageOfItem(item) === drawingOf(item.type, item.key);
    const origin = layoutFor(item.type).originOf(item);
    return {
      about: isStock && game.i18n.has(`ASALTO.about.${item.type}.${item.key}`) && t(`about.${item.type}.${item.key}`),
      origin: isStock && { id: origin, label: t("sheet.figures", { origin: t(`origin.${origin}`) }) },
      sections: itemSections(
        fields.of(document, valuesIn(schemaOf(item.type), item) as Record<string, Scalar>),
        item,
        owner,
      ),
      modifiers: modifierRows(fields, document, item, owner),
    };
  }
}
