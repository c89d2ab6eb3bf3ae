import { improvementOf } from "../../rules/d6/campaign/improving";
import type { D6Character, Skill } from "../../rules/d6/character";
import { type Code, pipsOf } from "../../rules/d6/character/code";
import { baseOf, parentOf, skillsOf } from "../../rules/d6/character/skills";
import type { D6State } from "../../rules/d6/define";
import { nameOfItem } from "../../rules/state/items";
import { skillReference } from "../../rules/state/skills";
import type { State } from "../../rules/state/state";
import { formatCode } from "../../rules/state/text";
import { diceCode, type FieldType, readPips, refuseInput } from "../form/field-types";
import { rollableSkill, skillsInOrder } from "../item-fields";
import type { LayoutContext, Rollable } from "../layout";

export function improvementView(
  state: State<D6Character>,
  character: D6Character,
  reference: string,
): Rollable["improvement"] {
  const next = improvementOf(state as D6State, character, reference);
  return next && { cost: next.cost, ready: !next.done && next.cost <= character.points };
}

/** An attribute's skills, each followed by its specialisations. The trained come first, except while a character is being made. */
export function skillRows({ character, state, fieldOf }: LayoutContext<D6Character>, attribute: string): Rollable[] {
  const all = skillsInOrder(skillsOf(character));
  const specialisationsOf = (skill: Skill) => all.filter((each) => parentOf(character, each) === skill);
  const isTrained = (skill: Skill) => !!pipsOf(skill.advance) || !skill.key || specialisationsOf(skill).length > 0;
  const rowOf = (skill: Skill): Rollable => ({
    ...rollableSkill(skill, (labels) => fieldOf(skill)("advance", skillCodeFieldType(character, skill), labels)),
    untrained: !isTrained(skill),
    isSpecialisation: !!parentOf(character, skill),
    maySpecialise: !skill.of,
    improvement: improvementView(state, character, skillReference(skill)),
  });
  return all
    .filter((skill) => skill.attribute === attribute && !parentOf(character, skill))
    .toSorted((a, b) => (character.making ? 0 : Number(isTrained(b)) - Number(isTrained(a))))
    .flatMap((skill) => [skill, ...specialisationsOf(skill)].map(rowOf));
}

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
