import { itemSource } from "../../models/actors/characters";
import { t } from "../../platform/language";
import { addItem } from "../../platform/applications";
import { field, labelOfField, schemaOf } from "../../rules/state/schema";
import { idOfSkill } from "../../rules/state/skills";
import type { Item as RulesItem } from "../../rules/state/state";
import { type FieldLabels, type FieldType, inputFor, name } from "./field-types";

/** What the `field` partial shows. Its value is set afterwards, so that it never passes through HTML. */
export interface SheetField extends FieldLabels, Pick<FieldType<unknown>, "input" | "choices"> {
  id: string;
  value: string;
  locked: boolean;
  error?: { id: string; reason: string };
  /** Refuses at once, or starts to save. */
  save(typed: string): Promise<unknown>;
}

/** Why the last edit of a field was refused. */
export interface FieldError {
  field: string;
  reason: string;
}

type Owner = Actor.Implementation | Item.Implementation;

/** The fields of one render of a sheet. */
export class SheetFields {
  readonly byId = new Map<string, SheetField>();

  constructor(
    private readonly sheet: { id: string; document: Owner; isEditable: boolean },
    private readonly error?: FieldError,
  ) {}

  #register<Value>(
    id: string,
    value: Value,
    type: FieldType<Value>,
    labels: FieldLabels,
    save: (value: Value) => Promise<unknown>,
  ): SheetField {
    const field: SheetField = {
      ...labels,
      id,
      input: type.input,
      choices: type.choices,
      value: type.format(value),
      locked: !this.sheet.isEditable,
      error: this.error?.field === id ? { id: `${this.sheet.id}-error`, reason: this.error.reason } : undefined,
      save: (typed) => save(type.parse(typed)),
    };
    this.byId.set(id, field);
    return field;
  }

  #add<Value>(owner: Owner, path: string, value: Value, type: FieldType<Value>, labels: FieldLabels): SheetField {
    const id = owner === this.sheet.document ? path : `${owner.id}.${path}`;
    return this.#register(id, value, type, labels, (parsed) => {
      const others = Object.entries(type.alsoChanges?.(parsed) || {}).map(
        ([name, other]) => [`system.${name}`, other] as const,
      );
      return owner.update({ ...Object.fromEntries(others), [path]: parsed });
    });
  }

  /** Makes fields for a standard skill that an actor doesn't hold. Saving one makes it an item. */
  ofMissingSkill<Skill extends RulesItem>(actor: Actor.Implementation, skill: Skill): FieldFactory<Skill> {
    const id = idOfSkill(skill.key);
    return (name, type, labels) =>
      this.#register(
        `${id}.system.${name}`,
        skill[name],
        type ?? inputOf(skill.type, name),
        { label: "", ...labels },
        async (value) => {
          if (value !== skill[name])
            await addItem(actor, itemSource({ ...skill, id, [name]: value }), { keepId: true });
        },
      );
  }

  /** A field that saves itself, such as one inside a list. */
  custom<Value>(
    id: string,
    value: Value,
    type: FieldType<Value>,
    label: string,
    save: (value: Value) => Promise<unknown>,
  ) {
    return this.#register(id, value, type, { label }, save);
  }

  name(shown: string) {
    const { document } = this.sheet;
    const field = this.#add(document, "name", shown, name, { label: t("sheet.name") });
    // The name typed may be the stored one, which another language's user never saw.
    if (document instanceof Item)
      field.save = (typed) => document.update({ name: name.parse(typed), system: { renamed: true } });
    return field;
  }

  /** Makes fields for a document's `system`. Each has the input and the label of its schema, unless it is given others. */
  of<Values>(owner: Owner, values: Values): FieldFactory<Values> {
    return (name, type, labels = {}) => {
      const key = labelOfField(owner.type, name);
      const usual = labels.label ? {} : { hint: key.endsWith(".label") ? t(key.replace(/label$/, "hint")) : undefined };
      const all = { ...usual, ...labels, label: labels.label ?? t(key) };
      return this.#add(owner, `system.${name}`, values[name], type ?? inputOf(owner.type, name), all);
    };
  }
}

const inputOf = <Value>(type: string, name: string) =>
  inputFor(schemaOf(type)[name] ?? field.text("")) as FieldType<Value>;

/** Makes the field for one key of a document's `system`. */
export type FieldFactory<Values> = <Name extends keyof Values & string>(
  name: Name,
  type?: FieldType<Values[Name]>,
  labels?: Partial<FieldLabels>,
) => SheetField;
