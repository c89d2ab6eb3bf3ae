import { clickActions, patchedPart } from "../apps/application";
import { drawingOf, imageOfItem } from "../models/images";
import { readCharacter } from "../models/world";
import { ItemSheetBase, itemShownBy, toRulesItem } from "../platform/applications";
import { localizeText, t } from "../platform/language";
import { EVERY_ROLL } from "../rules/dice/modifiers/collect";
import type { Scalar } from "../rules/engine/changes";
import { type ConditionItem, courseOf, faultIn, NEW_STAGE } from "../rules/shared/own-conditions/item";
import { nameOfItem } from "../rules/state/items";
import { kindOfType, schemaOf, valuesIn } from "../rules/state/schema";
import { AsaltoSheetMixin } from "./base";
import type { SheetFields } from "./form/fields";
import { inflictionRows, newInfliction, powerFields, stageRows, withModifiersOf } from "./item-lists";
import { modifierRows, NEW_MODIFIER, type StoredModifiers, storedModifiers } from "./item-modifiers";
import { itemSections } from "./item-sections";
import { layoutFor } from "./layouts";

const indexAt = ({ dataset }: HTMLElement) => Number(dataset.index);

export class AsaltoItemSheet extends AsaltoSheetMixin(ItemSheetBase) {
  static override DEFAULT_OPTIONS = {
    classes: ["asalto-item"],
    position: { width: 440 },
    actions: clickActions<AsaltoItemSheet>({
      addModifier() {
        this.#editModifiers((list) => [...list, NEW_MODIFIER]);
      },
      deleteModifier(_event, target) {
        this.#editModifiers((list) => list.toSpliced(indexAt(target), 1));
      },
      addInfliction() {
        this.#edit("inflicts", (list) => [...list, newInfliction()]);
      },
      deleteInfliction(_event, target) {
        this.#edit("inflicts", (list) => list.toSpliced(indexAt(target), 1));
      },
      addStage() {
        this.#edit("stages", (list) => [...list, NEW_STAGE]);
      },
      deleteStage(_event, target) {
        this.#edit("stages", (list) => list.toSpliced(indexAt(target), 1));
      },
      raiseStage(_event, target) {
        const before = indexAt(target) - 1;
        this.#edit("stages", (list) => list.toSpliced(before, 2, ...list.slice(before, before + 2).reverse()));
      },
      addStageModifier(_event, target) {
        this.#edit("stages", (list) =>
          withModifiersOf(list, indexAt(target), (own) => [...own, { to: EVERY_ROLL, value: 0 }]),
        );
      },
      deleteStageModifier(_event, target) {
        const place = Number(target.dataset.place);
        this.#edit("stages", (list) => withModifiersOf(list, indexAt(target), (own) => own.toSpliced(place, 1)));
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

  #edit(name: "inflicts" | "stages", edit: (list: readonly object[]) => object[]) {
    const document = itemShownBy(this);
    this.enqueue(() => document.update({ system: { [name]: edit(toRulesItem(document)[name] ?? []) } }));
  }

  protected view(fields: SheetFields) {
    const document = itemShownBy(this);
    const owner = document.parent ? readCharacter(document.parent) : undefined;
    const item = toRulesItem(document);
    const isStock =
      !!item.key && kindOfType(item.type) !== "skill" && imageOfItem(item) === drawingOf(item.type, item.key);
    const [kind, save] = [kindOfType(item.type), (system: object) => document.update({ system })];
    const isOurs = kind === "condition" || !!(item.powers ?? item.inflicts);
    const origin = isOurs ? "ruling" : layoutFor(item.type).originOf(item);
    // What a wound passes on may be a secret.
    const mayInflict = game.user.isGM && (kind === "trait" || kind === "weapon" || kind === "explosive");
    const fault = kind === "condition" && faultIn(courseOf(item as ConditionItem));
    const values = valuesIn(schemaOf(item.type), item) as Record<string, Scalar>;
    return {
      about: isStock && game.i18n.has(`ASALTO.about.${item.type}.${item.key}`) && t(`about.${item.type}.${item.key}`),
      origin: isStock && { id: origin, label: t("sheet.figures", { origin: t(`origin.${origin}`) }) },
      sections: [
        ...itemSections(fields.of(document, values), item, owner),
        ...(kind === "trait" ? [{ title: t("sheet.section.powers"), fields: powerFields(fields, item, save) }] : []),
      ],
      modifiers: modifierRows(fields, document, item, owner),
      mayInflict,
      inflictions: mayInflict ? inflictionRows(fields, item, save) : [],
      isCondition: kind === "condition",
      stages: stageRows(fields, item, save),
      fault: fault && localizeText(fault),
    };
  }
}
