import type { Character, Item } from "../core/state";
import type { D6Mark } from "./marks";

export const ATTRIBUTES = ["agility", "dexterity", "strength", "knowledge", "perception", "presence"] as const;
export type Attribute = (typeof ATTRIBUTES)[number];

/** Dice and pips in their tidy form: `3D+2`, `3D`, `+2`, `0D`. */
export type Code = string;

export interface Skill extends Item {
  type: "d6Skill";
  attribute: Attribute;
  advance: Code;
}

export interface Weapon extends Item {
  type: "d6Weapon";
  /** The key or id of the skill that it is used with. */
  skill: string;
  /** A melee weapon adds the damage bonus, and has no ranges or bullets. */
  melee: boolean;
  damage: Code;
  ammo: number;
  capacity: number;
  short: number;
  medium: number;
  long: number;
  small: boolean;
  flexible: boolean;
  burst: boolean;
  automatic: boolean;
  ready: boolean;
}

export interface Armour extends Item {
  type: "d6Armour";
  protection: Code;
  worn: boolean;
}

export interface Gear extends Item {
  type: "gear";
  quantity: number;
}

export type D6Item = Skill | Weapon | Armour | Gear;

export interface D6Character extends Character, Record<Attribute, Code> {
  passive: number;
  /** Blank for half the Strength dice. */
  damageBonus: Code;
  points: number;
  cojones: number;
  items: readonly D6Item[];
  marks: readonly D6Mark[];
}

/** A weapon or a piece of gear: what can be grabbed, knocked out of a hand or picked up. */
export type Thing = Weapon | Gear;
