import { skillReference } from "../../rules/state/skills";
import type { State } from "../../rules/state/state";
import { improvementOf } from "../../rules/d6/campaign/improving";
import type { D6Character, Skill } from "../../rules/d6/character";
import { pipsOf } from "../../rules/d6/character/code";
import type { D6State } from "../../rules/d6/define";
import { parentOf, skillsOf } from "../../rules/d6/character/skills";
import { rollableSkill, skillsInOrder } from "../item-fields";
import type { LayoutContext, Rollable } from "../layout";
import { skillCodeFieldType } from "./field-types";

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
