import { MAX_COUNT } from "../rules/state/schema";

const { ArrayField, BooleanField, NumberField, ObjectField, StringField } = foundry.data.fields;

export const textField = (initial = "") => new StringField({ required: true, blank: true, initial });

export const booleanField = (initial = false) => new BooleanField({ required: true, initial });

export const integerField = (initial: number, min = 0, max = MAX_COUNT) =>
  new NumberField({ required: true, nullable: false, integer: true, initial, min, max });

export const choiceField = <Choice extends string>(choices: readonly Choice[], initial: Choice) =>
  new StringField<{ required: true; blank: false; choices: string[]; initial: string }, Choice, Choice, Choice>({
    required: true,
    blank: false,
    choices: [...choices],
    initial,
  });

/** Plain data of the rules. Foundry checks only that it is an object. */
export const record = <T>() =>
  new ObjectField<{ required: true }, T, T, T & Record<string, unknown>>({ required: true });

/** Lists are replaced whole by an update, where objects would be merged. */
export const records = <T>() => new ArrayField(record<T>());

export const strings = () => new ArrayField(new StringField({ required: true }));
