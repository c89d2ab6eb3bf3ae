import { signedText } from "../../apps/views";
import { t } from "../../platform/language";
import { parseFormula } from "../../rules/cdg/formula";
import { type Code, parseCode, pipsOf } from "../../rules/d6/character/code";
import { formatDice } from "../../rules/dice/dice";
import { parseAmount } from "../../rules/dice/modifiers/modifier";
import type { Unit } from "../../rules/dice/sum";
import type { Scalar } from "../../rules/engine/changes";
import { MAX_MODIFIER } from "../../rules/engine/intent";
import { malformed } from "../../rules/engine/refusal";
import { type Field, MAX_COUNT, MAX_METRES, MAX_SCORE } from "../../rules/state/schema";
import { formatCode, type I18nText, PIPS_IN_A_DIE } from "../../rules/state/text";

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

export const readPips = (typed: string) => parseCode(typed) ?? refuseInput("code", { typed: { text: typed } });

export const diceCode: FieldType<Code> = {
  input: "short",
  format: String,
  parse: (typed) => formatCode(readPips(typed)),
};

const attributeCode = validated(diceCode, (value) => pipsOf(value) >= PIPS_IN_A_DIE || refuseInput("belowOneDie"));

/** A code that may be below zero, such as a lorry's handling. */
const signedCode: FieldType<Code> = {
  input: "short",
  format: (code) => (pipsOf(code) ? signedText("code", pipsOf(code)) : "0"),
  parse: (typed) => formatCode(amountField("code").parse(typed)),
};

export const amountField = (unit: Unit): FieldType<number> => ({
  input: "short",
  format: (value) => signedText(unit, value),
  parse: (typed) =>
    parseAmount(unit, typed) ??
    refuseInput(`modifier.${unit}`, { typed: { text: typed }, most: { text: signedText(unit, MAX_MODIFIER) } }),
});

const formula: FieldType<string> = {
  input: "short",
  format: String,
  parse: (typed) => formatDice(parseFormula(typed) ?? refuseInput("formula", { typed: { text: typed } })),
};

/** The input for a field of the rules' schema. */
export function inputFor({ type, initial, choices = [], label, typed, ...stored }: Field): FieldType<Scalar> {
  const { min = 0, max = MAX_COUNT } = { ...stored, ...typed };
  const count = min < 0 ? signedInteger(max) : integer(min, max);
  const code = min < 0 ? signedCode : min ? attributeCode : diceCode;
  const inputs = {
    ...{ text, formula, metres, flag: checkbox, percent: percentage },
    count: initial === null ? optional(count, null) : count,
    code: initial ? code : optional(code, ""),
    choice: choice(choices.map((each) => [each, t(`${label}.${each}`)] as const)),
  };
  return inputs[type];
}

export interface FieldLabels {
  label: string;
  hint?: string;
  placeholder?: string;
}

/** Fields that need more than their schema says. One that is null is left out. */
export type OwnInputs = Record<string, Partial<FieldType<Scalar> & FieldLabels> | null>;
