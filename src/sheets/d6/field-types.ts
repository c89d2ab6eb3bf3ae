import { signedText } from "../../apps/views";
import { nameOfItem } from "../../rules/state/items";
import { formatCode, PIPS_IN_A_DIE } from "../../rules/state/text";
import type { D6Character, Skill } from "../../rules/d6/character";
import { type Code, parseCode, pipsOf } from "../../rules/d6/character/code";
import { baseOf, parentOf } from "../../rules/d6/character/skills";
import { type FieldType, refuseInput, validated } from "../form/field-types";
import { amountField } from "../item-modifiers";

const readPips = (typed: string) => parseCode(typed) ?? refuseInput("code", { typed: { text: typed } });

export const diceCode: FieldType<Code> = {
  input: "short",
  format: String,
  parse: (typed) => formatCode(readPips(typed)),
};

export const attributeCode = validated(
  diceCode,
  (value) => pipsOf(value) >= PIPS_IN_A_DIE || refuseInput("belowOneDie"),
);

/** Shown and typed as the whole code, and stored as what it adds to its attribute. */
export function skillCodeFieldType(character: D6Character, skill: Skill): FieldType<Code> {
  const [base, parent] = [baseOf(character, skill), parentOf(character, skill)];
  return {
    ...diceCode,
    format: (advance) => formatCode(base + pipsOf(advance)),
    parse(typed) {
      const pips = readPips(typed);
      if (pips >= base) return formatCode(pips - base);
      const params = {
        typed: { code: pips },
        attribute: parent ? nameOfItem(parent) : { key: `d6.attribute.${skill.attribute}` },
        base: { code: base },
      };
      return refuseInput("belowAttribute", params);
    },
  };
}

/** A code that may be below zero, such as a lorry's handling. */
export const signedCode: FieldType<Code> = {
  input: "short",
  format: (code) => (pipsOf(code) ? signedText("code", pipsOf(code)) : "0"),
  parse: (typed) => formatCode(amountField("code").parse(typed)),
};
