import { update } from "../../platform/documents";
import { t } from "../../platform/language";
import { name, notes, type Kind } from "./kinds";

interface Wording {
  label: string;
  hint?: string;
  placeholder?: string;
}

/** What the `field` partial draws. Its value is set afterwards, so that it never passes through HTML. */
export interface Field extends Wording, Pick<Kind<unknown>, "input" | "choices"> {
  id: string;
  value: string;
  locked: boolean;
  refusal?: { id: string; reason: string };
  /** Refuses at once, or starts to save. */
  save(typed: string): Promise<unknown>;
}

export interface Refusal {
  field: string;
  reason: string;
}

type Owner = Actor.Implementation | Item.Implementation;

/** The fields of one drawing of a sheet. */
export class Fields {
  readonly byId = new Map<string, Field>();

  constructor(
    private readonly sheet: { id: string; document: Owner; isEditable: boolean },
    private readonly refusal?: Refusal,
  ) {}

  #add<Value>(owner: Owner, path: string, value: Value, kind: Kind<Value>, wording: Wording): Field {
    const id = owner === this.sheet.document ? path : `${owner.id}.${path}`;
    const field: Field = {
      ...wording,
      id,
      input: kind.input,
      choices: kind.choices,
      value: kind.show(value),
      locked: !this.sheet.isEditable,
      refusal: this.refusal?.field === id ? { id: `${this.sheet.id}-refusal`, reason: this.refusal.reason } : undefined,
      save(typed) {
        const read = kind.read(typed);
        const others = Object.entries(kind.along?.(read) || {}).map(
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
      field.save = (typed) => update(document, { name: name.read(typed), "system.renamed": true });
    return field;
  }

  notes() {
    const { document } = this.sheet;
    const value = "notes" in document.system ? String(document.system.notes) : "";
    return this.#add(document, "system.notes", value, notes, { label: t("sheet.notes") });
  }

  /** Makes fields for a document's `system`, worded by `sheet.SCOPE.NAME.label` and `.hint` unless given a label. */
  of<Values>(owner: Owner, values: Values, scope: string): FieldOf<Values> {
    return (name, kind, wording = {}) =>
      this.#add(owner, `system.${name}`, values[name], kind, {
        ...(wording.label === undefined
          ? { label: t(`sheet.${scope}.${name}.label`), hint: t(`sheet.${scope}.${name}.hint`) }
          : { label: wording.label }),
        ...wording,
      });
  }
}

export type FieldOf<Values> = <Name extends keyof Values & string>(
  name: Name,
  kind: Kind<Values[Name]>,
  wording?: Partial<Wording>,
) => Field;
