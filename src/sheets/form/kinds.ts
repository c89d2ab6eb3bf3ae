import { MOST_COUNT, MOST_METRES, MOST_SCORE } from "../../models/fields";
import { malformed } from "../../rules/core/refusal";
import type { I18nText } from "../../rules/core/text";

/** How a stored value is shown, and read back from what a user typed. */
export interface Kind<Value> {
  input: "text" | "short" | "flag" | "choice" | "notes";
  choices?: readonly { value: string; label: string }[];
  show(this: void, value: Value): string;
  /** Refuses what makes no sense. */
  read(this: void, typed: string): Value;
  /** Other fields of the same `system` that a new value changes, in the same write. */
  along?(this: void, value: Value): Readonly<Record<string, number>> | false;
}

export function refuse(reason: string, params?: I18nText["params"]): never {
  return malformed(`sheet.refused.${reason}`, params);
}

/** A kind with a further rule, which refuses by itself. */
export const checked = <Value>(kind: Kind<Value>, check: (value: Value) => void): Kind<Value> => ({
  ...kind,
  read(typed) {
    const value = kind.read(typed);
    check(value);
    return value;
  },
});

/** A kind that may be left empty, which stores `blank`. */
export const optional = <Value, Blank extends Value | null>(kind: Kind<Value>, blank: Blank): Kind<Value | Blank> => ({
  ...kind,
  show: (value) => (value === blank || value === null ? "" : kind.show(value)),
  read: (typed) => (typed.trim() ? kind.read(typed) : blank),
});

export const text: Kind<string> = { input: "text", show: String, read: (typed) => typed.trim() };
export const notes: Kind<string> = { input: "notes", show: String, read: String };
export const flag: Kind<boolean> = { input: "flag", show: String, read: (typed) => typed === "true" };
export const name = checked(text, (value) => value || refuse("blankName"));

export const choice = <Value extends string | number>(choices: readonly (readonly [Value, string])[]): Kind<Value> => ({
  input: "choice",
  choices: choices.map(([value, label]) => ({ value: String(value), label })),
  show: String,
  read: (typed) => choices.find(([value]) => String(value) === typed)?.[0] ?? refuse("choice"),
});

const number = (reason: string, pattern: RegExp, min: number, max: number): Kind<number> => ({
  input: "short",
  show: String,
  read(typed) {
    const value = Number(pattern.exec(typed.trim())?.[1]?.replace(",", "."));
    return value >= min && value <= max ? value : refuse(reason, { typed: { text: typed }, min, max });
  },
});

export const whole = (min = 0, max = MOST_COUNT) => number("whole", /^(\d+)$/, min, max);
export const percentage: Kind<number> = {
  ...number("whole", /^(\d+)\s*%?$/, 0, MOST_SCORE),
  show: (score) => `${score}%`,
};
/** Two decimals at most, since `1.200` is over a thousand in Spanish. */
export const metres = number("metres", /^(\d+(?:[.,]\d\d?)?)\s*m?$/i, 0, MOST_METRES);

/** The `now` of `now / most`. In play, more than the maximum is a slip. */
export const upTo = (most: number, reason: string) =>
  checked(whole(), (now) => now <= most || refuse(reason, { now, most }));
