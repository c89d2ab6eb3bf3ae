import { assertStorable, clone, isData, type Data } from "../../common/objects";

export interface FieldOptions {
  required?: boolean;
  nullable?: boolean;
  blank?: boolean;
  trim?: boolean;
  initial?: unknown;
  choices?: readonly unknown[] | Data | (() => readonly unknown[] | Data);
  min?: number;
  max?: number;
  integer?: boolean;
  validate?: (value: unknown) => unknown;
  label?: string;
  hint?: string;
}
const OPTIONS = "required nullable blank trim initial choices min max integer validate label hint".split(" ");

/** Told of each key that the schema lacks, and that Foundry would drop in silence. */
export type OnDropped = (problem: string) => void;
const refuse: OnDropped = (problem) => {
  throw new Error(problem);
};

export abstract class DataField {
  readonly options: FieldOptions;

  constructor(options: FieldOptions = {}) {
    const unknown = Object.keys(options).find((key) => !OPTIONS.includes(key));
    if (unknown) throw new Error(`The practice table does not have the field option "${unknown}"`);
    this.options = { ...this.defaults(options), ...options };
  }

  getInitialValue(): unknown {
    const { initial, required } = this.options;
    if (typeof initial === "function") return (initial as (source: Data) => unknown)({});
    if (initial !== undefined) return clone(initial);
    return required ? this.empty() : undefined;
  }

  /** Fills in defaults and validates. It throws where Foundry would clamp or round. */
  clean(given?: unknown, path = "value", dropped = refuse): unknown {
    const { required, nullable, choices, validate } = this.options;
    const value = given === undefined ? this.getInitialValue() : given;
    if (value === undefined) return required ? invalid(path, "is required") : undefined;
    if (value === null) return nullable ? null : invalid(path, "may not be null");
    const cast = this.cast(value, path, dropped);
    if (cast === "") return cast;
    if (choices && !isAmong(cast, choices)) invalid(path, `may not be ${JSON.stringify(cast)}: it is not a choice`);
    if (validate?.(cast) === false) invalid(path, `may not be ${JSON.stringify(cast)}`);
    return cast;
  }

  protected defaults(_given: FieldOptions): FieldOptions {
    return { required: true };
  }

  protected empty(): unknown {
    return this.options.nullable ? null : undefined;
  }

  protected abstract cast(value: unknown, path: string, dropped: OnDropped): unknown;
}

function invalid(path: string, problem: string): never {
  throw new Error(`${path} ${problem}`);
}

function isAmong(value: unknown, choices: NonNullable<FieldOptions["choices"]>): boolean {
  const all = typeof choices === "function" ? choices() : choices;
  return Array.isArray(all) ? all.includes(value) : Object.hasOwn(all, String(value));
}

function checkRange(amount: number, { min = -Infinity, max = Infinity }: FieldOptions, path: string): void {
  if (amount < min) invalid(path, `must be at least ${min}`);
  if (amount > max) invalid(path, `must be at most ${max}`);
}

export class StringField extends DataField {
  protected override defaults({ choices }: FieldOptions): FieldOptions {
    return { blank: !choices, trim: true };
  }

  protected override empty(): unknown {
    return this.options.blank ? "" : super.empty();
  }

  protected cast(value: unknown, path: string): string {
    if (typeof value !== "string") invalid(path, "must be a string");
    const text = this.options.trim ? value.trim() : value;
    return text || this.options.blank ? text : invalid(path, "may not be blank");
  }
}

export class HTMLField extends StringField {
  protected override defaults(): FieldOptions {
    return { required: true, blank: true, trim: true };
  }
}

export class NumberField extends DataField {
  protected override defaults({ choices }: FieldOptions): FieldOptions {
    return { nullable: !choices };
  }

  protected cast(value: unknown, path: string): number {
    const number = typeof value === "string" && value.trim() ? Number(value) : value;
    if (typeof number !== "number" || !Number.isFinite(number)) invalid(path, "must be a number");
    if (this.options.integer && !Number.isInteger(number)) invalid(path, "must be an integer");
    checkRange(number, this.options, path);
    return number;
  }
}

export class BooleanField extends DataField {
  protected override defaults(): FieldOptions {
    return { required: true, initial: false };
  }

  protected cast(value: unknown, path: string): boolean {
    return typeof value === "boolean" ? value : invalid(path, "must be true or false");
  }
}

export class ObjectField extends DataField {
  protected override empty(): unknown {
    return super.empty() === null ? null : {};
  }

  protected cast(value: unknown, path: string, _dropped: OnDropped): Data {
    if (!isData(value)) invalid(path, "must be a plain object");
    assertStorable(value, path);
    return clone(value);
  }
}

export class ArrayField extends DataField {
  readonly element: DataField;

  constructor(element: DataField, options?: FieldOptions) {
    super(options);
    this.element = element;
  }

  protected override empty(): unknown {
    return [];
  }

  protected cast(value: unknown, path: string, dropped: OnDropped): unknown[] {
    if (!Array.isArray(value)) invalid(path, "must be an array, written whole");
    checkRange(value.length, this.options, `${path}.length`);
    return value.map((inner, index) => this.element.clean(inner, `${path}[${index}]`, dropped));
  }
}

export type Fields = Record<string, DataField>;

export class SchemaField extends DataField {
  readonly fields: Fields;

  constructor(fields: Fields, options?: FieldOptions) {
    super(options);
    this.fields = fields;
  }

  override getInitialValue(): unknown {
    const initial = super.getInitialValue();
    return initial && this.cast(initial, "initial", refuse);
  }

  protected override empty(): unknown {
    return {};
  }

  protected cast(value: unknown, path: string, dropped: OnDropped): Data {
    if (!isData(value)) invalid(path, "must be a plain object");
    for (const key of Object.keys(value)) {
      if (value[key] === undefined || Object.hasOwn(this.fields, key)) continue;
      dropped(`${path}.${key} is not in the schema, and Foundry would drop it`);
    }
    const entries = Object.entries(this.fields).map(([key, field]): [string, unknown] => [
      key,
      field.clean(value[key], `${path}.${key}`, dropped),
    ]);
    return Object.fromEntries(entries.filter(([, inner]) => inner !== undefined));
  }
}
