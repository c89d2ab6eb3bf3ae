import { MOST_COUNT, MOST_METRES, MOST_SCORE } from "../../models/fields";
import { malformed } from "../../rules/core/refusal";
import type { I18nText } from "../../rules/core/text";

/** How a stored value is shown, and read back from what a user typed. */
export interface FieldType<Value> {
  input: "text" | "short" | "flag" | "choice" | "notes";
  choices?: readonly { value: string; label: string }[];
  format(this: void, value: Value): string;
  /** Refuses what makes no sense. */
  parse(this: void, typed: string): Value;
  /** Other fields of the same `system` that a new value changes, in the same write. */
  alsoChanges?(this: void, value: Value): Readonly<Record<string, number>> | false;
}

export function refuseInput(reason: string, params?: I18nText["params"]): never {
  return malformed(`sheet.refused.${reason}`, params);
}

/** A kind with a further rule, which refuses by itself. */
export const validated = <Value>(kind: FieldType<Value>, check: (value: Value) => void): FieldType<Value> => ({
  ...kind,
  parse(typed) {
    const value = kind.parse(typed);
    check(value);
    return value;
  },
});

/** A kind that may be left empty, which stores `blank`. */
export const optional = <Value, Blank extends Value | null>(
  kind: FieldType<Value>,
  blank: Blank,
): FieldType<Value | Blank> => ({
  ...kind,
  format: (value) => (value === blank || value === null ? "" : kind.format(value)),
  parse: (typed) => (typed.trim() ? kind.parse(typed) : blank),
});

export const text: FieldType<string> = { input: "text", format: String, parse: (typed) => typed.trim() };
export const notes: FieldType<string> = { input: "notes", format: String, parse: String };
export const checkbox: FieldType<boolean> = { input: "flag", format: String, parse: (typed) => typed === "true" };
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

export const integer = (min = 0, max = MOST_COUNT) => number("whole", /^(\d+)$/, min, max);
export const percentage: FieldType<number> = {
  ...number("whole", /^(\d+)\s*%?$/, 0, MOST_SCORE),
  format: (score) => `${score}%`,
};
/** Two decimals at most, since `1.200` is over a thousand in Spanish. */
export const metres = number("metres", /^(\d+(?:[.,]\d\d?)?)\s*m?$/i, 0, MOST_METRES);

/** The `now` of `now / most`. In play, more than the maximum is a slip. */
export const atMost = (most: number, reason: string) =>
  validated(integer(), (now) => now <= most || refuseInput(reason, { now, most }));
