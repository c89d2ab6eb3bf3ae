import { formatCode } from "../../rules/core/text";
import type { Code, D6Character, Skill } from "../../rules/d6/character";
import { DIE, parseCode, pipsOf } from "../../rules/d6/code";
import { checked, refuse, type Kind } from "../form/kinds";

const readPips = (typed: string) => parseCode(typed) ?? refuse("code", { typed: { text: typed } });

export const code: Kind<Code> = { input: "short", show: String, read: (typed) => formatCode(readPips(typed)) };

export const attributeCode = checked(code, (value) => pipsOf(value) >= DIE || refuse("belowOneDie"));

/** Shown and typed as the whole code, and stored as what it adds to its attribute. */
export function skillAdvance(character: D6Character, { attribute }: Skill): Kind<Code> {
  const base = pipsOf(character[attribute]);
  return {
    ...code,
    show: (advance) => formatCode(base + pipsOf(advance)),
    read(typed) {
      const pips = readPips(typed);
      if (pips >= base) return formatCode(pips - base);
      const params = { typed: { code: pips }, attribute: { key: `d6.attribute.${attribute}` }, base: { code: base } };
      return refuse("belowAttribute", params);
    },
  };
}
