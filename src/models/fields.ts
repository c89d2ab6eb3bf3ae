import { MAX_COUNT } from "../rules/engine/intent";
import type { Character, Item, Mark } from "../rules/state/state";
import { WORLD_FORMAT } from "./world/settings";

const { ArrayField, BooleanField, HTMLField, NumberField, ObjectField, StringField } = foundry.data.fields;

/** What an actor's `system` holds of a character. The rest is the document's own. */
export type StoredCharacterSystem<C extends Character> = Omit<
  C,
  "id" | "name" | "pc" | "hidden" | "template" | "position" | "effects" | "items" | "marks" | "description" | "concept"
> & {
  marks: readonly Mark[];
};
/** What an item's `system` holds. The rest is the document's own. */
export type StoredItemSystem<I extends Item> = Omit<I, "id" | "type" | "name" | "host" | "description">;

/** The rules read `system` by spreading it, so a schema has exactly their field names. */
export type SchemaOf<Stored> = Record<
  | keyof Stored
  | "description"
  | "format"
  | "applied"
  | (Stored extends { marks: unknown } ? "self" : never)
  | (Stored extends { making: unknown } ? "concept" : never),
  foundry.data.fields.DataField.Any
>;

export const MAX_METRES = 99999;
export const MAX_SCORE = 200;

export const textField = (initial = "") => new StringField({ required: true, blank: true, initial });

export const booleanField = (initial = false) => new BooleanField({ required: true, initial });

export const integerField = (initial: number, min = 0, max = MAX_COUNT) =>
  new NumberField({ required: true, nullable: false, integer: true, initial, min, max });

export const metresField = (initial: number) =>
  new NumberField({ required: true, nullable: false, initial, min: 0, max: MAX_METRES });

export const choiceField = <Choice extends string>(choices: readonly Choice[], initial: Choice) =>
  new StringField<{ required: true; blank: false; choices: string[]; initial: string }, Choice, Choice, Choice>({
    required: true,
    blank: false,
    choices: [...choices],
    initial,
  });

const commonFields = () => ({
  /** The notes. The manifest lists it in `htmlFields`, so that Foundry's server cleans it. */
  description: new HTMLField({ required: true, blank: true, initial: "" }),
  /** The format that it was written in. Foundry keeps an old field in its database, and this says that it was converted. */
  format: integerField(WORLD_FORMAT, 1),
  /** The referee's commits that this document has taken, so that none counts twice. */
  applied: new ArrayField(new StringField({ required: true, blank: false })),
});

/** The fields that both rulesets' actors have. */
export const characterFields = () => ({
  marks: records<Mark>(),
  /** The character for whom the marks were written. Any other that has them is a copy. */
  self: textField(),
  ...commonFields(),
});

/** The fields that both rulesets' people have, and vehicles don't. */
export const personFields = () => ({ concept: textField(), making: booleanField(), ...characterFields() });

/** Spare magazines, or null when they aren't counted. */
export const magazinesField = () =>
  new NumberField({ required: true, nullable: true, integer: true, initial: null, min: 0, max: MAX_COUNT });

/** The fields that every item has. */
export const itemFields = () => ({
  key: textField(),
  renamed: booleanField(),
  modifiers: records<NonNullable<Item["modifiers"]>[number]>(),
  ...commonFields(),
});

/** Plain data of the rules. Foundry checks only that it is an object. */
export const record = <T>() =>
  new ObjectField<{ required: true }, T, T, T & Record<string, unknown>>({ required: true });

/** Lists are replaced whole by an update, where objects would be merged. */
export const records = <T>() => new ArrayField(record<T>());

export const strings = () => new ArrayField(new StringField({ required: true }));
