import type { Trait } from "../../dice/modifiers/modifier";
import type { Explosive } from "../../shared/explosives/explosive-items";
import type { SharedMark } from "../../shared/marks";
import type { Character, Item, MarkIn } from "../../state/state";
import type { Code } from "./code";
import type { Armour, Gear, Weapon } from "./equipment";

export const ATTRIBUTES = ["agility", "dexterity", "strength", "knowledge", "perception", "presence"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

/** A skill is rolled with its attribute's dice plus its `advance`. */
export interface Skill extends Item {
  type: "d6Skill";
  attribute: Attribute;
  advance: Code;
  /** For a specialisation, the key or id of the skill to which its advance is added. Otherwise it is blank. */
  of: string;
}

export type D6Item = Skill | Weapon | Armour | Explosive<"d6Explosive"> | Gear | Trait;

/** A character as the rules read it. `passive` is passive Defence, and `points` are spent to add dice. */
export interface D6Character extends Character, Record<Attribute, Code> {
  making: boolean;
  passive: number;
  /** Blank for half the Strength dice. */
  damageBonus: Code;
  points: number;
  cojones: number;
  items: readonly D6Item[];
  marks: readonly D6Mark[];
}

/** Each file of conditions adds the schemas of its marks here. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface D6Marks {}

export type D6Mark = MarkIn<D6Marks[keyof D6Marks]> | SharedMark;
