import { update } from "../../platform/documents";
import { t } from "../../platform/language";
import { name, notes, type FieldType } from "./field-types";

interface FieldLabels {
  label: string;
  hint?: string;
  placeholder?: string;
}

/** What the `field` partial draws. Its value is set afterwards, so that it never passes through HTML. */
export interface SheetField extends FieldLabels, Pick<FieldType<unknown>, "input" | "choices"> {
  id: string;
  value: string;
  locked: boolean;
  refusal?: { id: string; reason: string };
  /** Refuses at once, or starts to save. */
  save(typed: string): Promise<unknown>;
}

export interface FieldError {
  field: string;
  reason: string;
}

type Owner = Actor.Implementation | Item.Implementation;

/** The fields of one drawing of a sheet. */
export class SheetFields {
  readonly byId = new Map<string, SheetField>();

  constructor(
    private readonly sheet: { id: string; document: Owner; isEditable: boolean },
    private readonly refusal?: FieldError,
  ) {}

  #add<Value>(owner: Owner, path: string, value: Value, kind: FieldType<Value>, wording: FieldLabels): SheetField {
    const id = owner === this.sheet.document ? path : `${owner.id}.${path}`;
    const field: SheetField = {
      ...wording,
      id,
      input: kind.input,
      choices: kind.choices,
      value: kind.format(value),
      locked: !this.sheet.isEditable,
      refusal: this.refusal?.field === id ? { id: `${this.sheet.id}-refusal`, reason: this.refusal.reason } : undefined,
      save(typed) {
        const read = kind.parse(typed);
        const others = Object.entries(kind.alsoChanges?.(read) || {}).map(
          ([name, other]) => [`system.${name}`, other] as const,
        );
        return update(owner, { ...Object.fromEntries(others), [path]: read });
      },
    };
    this.byId.set(id, field);
    return field;
  }

  name(shown: string) {
    const { document } = this.sheet;
    const field = this.#add(document, "name", shown, name, { label: t("sheet.name") });
    // The name typed may be the stored one, which another language's user never saw.
    if (document instanceof Item)
      field.save = (typed) => update(document, { name: name.parse(typed), "system.renamed": true });
    return field;
  }

  notes() {
    const { document } = this.sheet;
    const value = "notes" in document.system ? String(document.system.notes) : "";
    return this.#add(document, "system.notes", value, notes, { label: t("sheet.notes") });
  }

  /** Makes fields for a document's `system`, worded by `sheet.SCOPE.NAME.label` and `.hint` unless given a label. */
  of<Values>(owner: Owner, values: Values, scope: string): FieldFactory<Values> {
    return (name, kind, wording = {}) =>
      this.#add(owner, `system.${name}`, values[name], kind, {
        ...(wording.label === undefined
          ? { label: t(`sheet.${scope}.${name}.label`), hint: t(`sheet.${scope}.${name}.hint`) }
          : { label: wording.label }),
        ...wording,
      });
  }
}

export type FieldFactory<Values> = <Name extends keyof Values & string>(
  name: Name,
  kind: FieldType<Values[Name]>,
  wording?: Partial<FieldLabels>,
) => SheetField;
