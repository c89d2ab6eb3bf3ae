import { toRulesItem } from "../platform/applications";
import { parseFormula } from "../rules/cdg/formula";
import { ATTRIBUTES, type D6Character } from "../rules/d6/character";
import { pipsOf, wholeDice } from "../rules/d6/character/code";
import { abilityOf, damageBonus, SKILLS } from "../rules/d6/character/skills";
import { kindOfType, schemaOf } from "../rules/state/schema";
import { plainName } from "../rules/state/skills";
import type { Item as RulesItem } from "../rules/state/state";
import { PIPS_IN_A_DIE } from "../rules/state/text";
import { rulesetOfType } from "./document-types";

/** What `@key` stands for in Foundry's formulas. Its keys are part of the API. */
type RollData = Record<string, unknown>;

/** In brackets if it is a sum, so that it can be subtracted or multiplied. */
function formulaOf(count: number, sides: number, plus: number): string {
  if (!count) return String(plus);
  return plus ? `(${count}d${sides} ${plus < 0 ? "-" : "+"} ${Math.abs(plus)})` : `${count}d${sides}`;
}

const d6Formula = (pips: number) => (pips > 0 ? formulaOf(wholeDice(pips), 6, pips % PIPS_IN_A_DIE) : "0");

function cdgFormula(typed: string): string {
  const dice = parseFormula(typed);
  return dice ? formulaOf(dice.count, dice.sides, dice.plus) : "0";
}

const numbersIn = (system: object) =>
  Object.fromEntries(Object.entries(system).filter(([, value]) => typeof value === "number"));

/** A formula can't name a key that has spaces or accents. */
const keyOf = ({ key, name }: RulesItem) => key || (plainName(name).match(/[a-z\d]+/g) ?? []).join("_");

/** Of two skills with one key, the first counts. */
const bySkill = (skills: readonly RulesItem[], valueOf: (skill: RulesItem) => unknown) =>
  Object.fromEntries(skills.toReversed().map((skill) => [keyOf(skill), valueOf(skill)]));

function d6RollData(character: D6Character): RollData {
  const roll = (reference: string) => d6Formula(abilityOf(character, reference)?.pips ?? 0);
  return {
    ...Object.fromEntries(ATTRIBUTES.map((attribute) => [attribute, roll(attribute)])),
    damageBonus: d6Formula(damageBonus(character)),
    skills: bySkill([...character.items, ...SKILLS], ({ id }) => roll(id)),
  };
}

/** Undefined for a module's type. It reads only the actor, since Foundry may ask while the world is being built. */
export function actorRollData({ type, system, items }: Actor.Implementation): RollData | undefined {
  if (!kindOfType(type)) return undefined;
  if (kindOfType(type) === "vehicle") return numbersIn(system);
  const skills = items.filter((item) => kindOfType(item.type) === "skill").map(toRulesItem);
  const character: object = { ...system, items: skills };
  return {
    ...numbersIn(system),
    ...(rulesetOfType(type) === "d6"
      ? d6RollData(character as D6Character)
      : { skills: bySkill(skills, (skill) => Reflect.get(skill, "score")) }),
  };
}

/** Its owner's keys, and its own below `item`. Undefined for a module's type. */
export function itemRollData({ type, system, parent }: Item.Implementation): RollData | undefined {
  if (!kindOfType(type)) return undefined;
  const dice = Object.entries(schemaOf(type)).flatMap(([name, { type: sort }]) => {
    const code = String(Reflect.get(system, name));
    return sort === "code" || sort === "formula"
      ? [[name, sort === "code" ? d6Formula(pipsOf(code)) : cdgFormula(code)] as const]
      : [];
  });
  return { ...parent?.getRollData(), item: { ...numbersIn(system), ...Object.fromEntries(dice) } };
}
