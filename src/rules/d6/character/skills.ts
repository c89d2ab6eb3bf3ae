import type { Choice } from "../../engine/action";
import { nameOfItem, stockItem } from "../../state/items";
import { skillReference, StandardSkills } from "../../state/skills";
import { type DisplayText, i18n } from "../../state/text";
import { type Attribute, ATTRIBUTES, D6_TYPES, type D6Character, type Skill } from ".";
import { halfDice, pipsOf } from "./code";
import { SKILL_NAMES } from "./skill-names";

const standardSkills = (attribute: Attribute, keys: readonly string[]): Skill[] =>
  keys.map((key) => stockItem(D6_TYPES.skill, key, { attribute }));

/** OpenD6's modern list. */
export const SKILLS: readonly Skill[] = [
  ...standardSkills("agility", [
    "acrobatics",
    "brawling",
    "climbing",
    "contortion",
    "dodge",
    "jumping",
    "melee",
    "riding",
    "sneak",
  ]),
  ...standardSkills("dexterity", [
    "firearms",
    "lockpicking",
    "missileWeapons",
    "piloting",
    "sleightOfHand",
    "throwing",
  ]),
  ...standardSkills("strength", ["lifting", "running", "stamina", "swimming"]),
  ...standardSkills("knowledge", [
    "business",
    "demolitions",
    "forgery",
    "languages",
    "medicine",
    "navigation",
    "scholar",
    "security",
    "tech",
  ]),
  ...standardSkills("perception", [
    "artist",
    "gambling",
    "hide",
    "investigation",
    "knowHow",
    "repair",
    "search",
    "streetwise",
    "survival",
    "tracking",
  ]),
  ...standardSkills("presence", [
    "animalHandling",
    "charm",
    "command",
    "con",
    "disguise",
    "intimidation",
    "persuasion",
    "willpower",
  ]),
];

export const STANDARD = new StandardSkills(SKILLS, SKILL_NAMES);

/** The skills that the rules of combat roll. */
export const COMBAT_SKILLS = [
  ...["dodge", "brawling", "melee", "acrobatics", "contortion", "firearms", "throwing", "piloting"],
  ...["stamina", "willpower", "medicine", "demolitions"],
].flatMap((key) => SKILLS.filter((skill) => skill.key === key));

const heldSkills = ({ items }: D6Character) => items.filter((item) => item.type === "d6Skill");

/** A character's skills: their items, and the standard ones that they lack, with no advance. */
export const skillsOf = (character: D6Character): Skill[] => [
  ...heldSkills(character),
  ...STANDARD.missingFrom(heldSkills(character)),
];

/** By id or key. */
export const findSkill = (character: D6Character, reference: string): Skill | undefined =>
  STANDARD.findIn(heldSkills(character), reference) ?? SKILLS.find(({ key }) => key === reference);

/** The skill that a specialisation is an advance on. A specialisation has none of its own. */
export function parentOf(character: D6Character, { of }: Skill): Skill | undefined {
  const parent = of ? findSkill(character, of) : undefined;
  return parent?.of ? undefined : parent;
}

/** The pips that a skill's advance is added to. */
export function baseOf(character: D6Character, skill: Skill): number {
  const parent = parentOf(character, skill);
  return pipsOf(character[(parent ?? skill).attribute]) + pipsOf(parent?.advance ?? "");
}

/** Something that can be rolled: an attribute, or a skill, which is its attribute plus an advance. */
export interface Ability {
  /** The attribute, or the key of the standard skill that it is or specialises. Blank for any other. */
  key: string;
  name: DisplayText;
  pips: number;
  /** What a modifier may call it. An attribute's modifiers count for its skills too. */
  names: readonly string[];
}

/** A character's ability, by the name of an attribute or the key or id of a skill. */
export function abilityOf(character: D6Character, reference: string): Ability | undefined {
  const attribute = ATTRIBUTES.find((each) => each === reference);
  if (attribute) {
    const name = i18n(`d6.attribute.${attribute}`);
    return { key: attribute, name, pips: pipsOf(character[attribute]), names: [attribute] };
  }
  const skill = findSkill(character, reference);
  if (!skill) return undefined;
  const parent = parentOf(character, skill);
  const key = STANDARD.keyOf(parent ?? skill);
  const names = [key, ...[skill, parent ?? []].flat().map(skillReference), (parent ?? skill).attribute];
  return { key, name: nameOfItem(skill), pips: baseOf(character, skill) + pipsOf(skill.advance), names };
}

/** What an intent calls each attribute and skill of a character. */
export const referencesOf = (character: D6Character): string[] => [
  ...new Set([...ATTRIBUTES, ...skillsOf(character).map(skillReference)]),
];

/** All that a character can roll, for a list to choose from. Perception, for spotting, is first. */
export function abilityChoices(character: D6Character | undefined): Choice[] {
  if (!character) return [];
  return [...new Set(["perception", ...referencesOf(character)])].flatMap((value) => {
    const ability = abilityOf(character, value);
    return ability
      ? { value, label: i18n("d6.option.ability", { name: ability.name, dice: { code: ability.pips } }) }
      : [];
  });
}

/** In pips: half the Strength dice, unless the sheet gives another. */
export const damageBonus = (character: D6Character) =>
  character.damageBonus ? pipsOf(character.damageBonus) : halfDice(pipsOf(character.strength));
