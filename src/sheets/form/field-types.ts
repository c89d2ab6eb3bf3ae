import { MAX_METRES, MAX_SCORE } from "../../models/fields";
import { MAX_COUNT } from "../../rules/engine/intent";
import { malformed } from "../../rules/engine/refusal";
import type { I18nText } from "../../rules/state/text";

/** How a stored value is shown, and read back from what a user typed. */
export interface FieldType<Value> {
  input: "text" | "short" | "checkbox" | "choice";
  choices?: readonly { value: string; label: string }[];
  format(this: void, value: Value): string;
  /** Refuses what makes no sense. */
  parse(this: void, typed: string): Value;
  /** Other fields of the same `system` that a new value changes, in the same write. */
  alsoChanges?(this: void, value: Value): Readonly<Record<string, number>> | false;
}

/** Refuses what was typed, with the text `sheet.refused.REASON`. */
export function refuseInput(reason: string, params?: I18nText["params"]): never {
  return malformed(`sheet.refused.${reason}`, params);
}

/** A field type with a further check, which calls `refuseInput` itself. */
export const validated = <Value>(type: FieldType<Value>, check: (value: Value) => void): FieldType<Value> => ({
  ...type,
  parse(typed) {
    const value = type.parse(typed);
    check(value);
    return value;
  },
});

/** A field type that may be left empty, which stores `blank`. */
export const optional = <Value, Blank extends Value | null>(
  type: FieldType<Value>,
  blank: Blank,
): FieldType<Value | Blank> => ({
  ...type,
  format: (value) => (value === blank || value === null ? "" : type.format(value)),
  parse: (typed) => (typed.trim() ? type.parse(typed) : blank),
});

export const text: FieldType<string> = { input: "text", format: String, parse: (typed) => typed.trim() };
export const checkbox: FieldType<boolean> = { input: "checkbox", format: String, parse: (typed) => typed === "true" };
export const name = validated(text, (value) => value || refuseInput("blankName"));

export const choice = <Value extends string | number>(
  choices: readonly (readonly [Value, string])[],
): FieldType<Value> => ({
  input: "choice",
  choices: choices.map(([value, label]) => ({ value: String(value), label })),
  format: String,
  parse: (typed) => choices.find(([value]) => String(value) === typed)?.[0] ?? refuseInput("choice"),
});

const number = (reason: string, pattern: RegExp, min: number, max: number): FieldType<number> => ({
  input: "short",
  format: String,
  parse(typed) {
    const value = Number(pattern.exec(typed.trim())?.[1]?.replace(",", "."));
    return value >= min && value <= max ? value : refuseInput(reason, { typed: { text: typed }, min, max });
  },
});

export const integer = (min = 0, max = MAX_COUNT) => number("whole", /^(\d+)$/, min, max);
export const signedInteger = (most: number): FieldType<number> => {
  const type = number("whole", /^([+-]?\d+)$/, -most, most);
  return { ...type, parse: (typed) => type.parse(typed.replace("−", "-")) };
};

export const percentage: FieldType<number> = {
  ...number("whole", /^(\d+)\s*%?$/, 0, MAX_SCORE),
  format: (score) => `${score}%`,
};
/** Two decimals at most, since `1.200` is over a thousand in Spanish. */
export const metres = number("metres", /^(\d+(?:[.,]\d\d?)?)\s*m?$/i, 0, MAX_METRES);

/** A whole number that may not exceed another field, such as the bullets left. */
export const atMost = (most: number, reason: string) =>
  validated(integer(), (now) => now <= most || refuseInput(reason, { now, most }));
