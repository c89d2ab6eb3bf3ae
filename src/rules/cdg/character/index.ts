import type { Trait } from "../../dice/modifiers/modifier";
import type { Explosive } from "../../shared/explosives/explosive-items";
import type { SharedMark } from "../../shared/marks";
import type { Character, Id, Item, MarkIn } from "../../state/state";

export const CHARACTERISTICS = ["strength", "dexterity", "intelligence", "constitution", "command"] as const;
export type Characteristic = (typeof CHARACTERISTICS)[number];

export const SKILL_KINDS = ["dexterity", "intelligence", "special", "weapon"] as const;

/** A dice formula in its normal form: `1D10`, `2D6+2`. */
export type Formula = string;

export interface Skill extends Item {
  type: "cdgSkill";
  kind: (typeof SKILL_KINDS)[number];
  score: number;
}

export interface Weapon extends Item {
  type: "cdgWeapon";
  /** The key or id of the skill that it is used with. */
  skill: string;
  /** A melee weapon does its short damage, and has no ranges, bullets or jams. */
  melee: boolean;
  shortDamage: Formula;
  mediumDamage: Formula;
  longDamage: Formula;
  short: number;
  medium: number;
  long: number;
  ammo: number;
  capacity: number;
  /** Spare magazines, or null when they aren't counted. */
  magazines: number | null;
  /** Bullets in a burst, or 0 if it isn't automatic. */
  burst: number;
  /** The text's E: after a fumble, a D10 below it jams the weapon. */
  jamBelow: number;
  jammed: boolean;
  unjamRounds: number;
  reloadRounds: number;
}

export interface Gear extends Item {
  type: "gear";
  quantity: number;
}

export type CdgItem = Skill | Weapon | Explosive<"cdgExplosive"> | Gear | Trait;

export interface CdgCharacter extends Character, Record<Characteristic, number> {
  making: boolean;
  /** Life points (PdV). At 0 the character is dead. */
  life: number;
  maxLife: number;
  /** Blow points (PdG). At 0 the character is knocked out. */
  blows: number;
  maxBlows: number;
  /** An index into `RANKS`. */
  rank: number;
  /** Blank for none. */
  superior: Id;
  /** Blank for none. Those who share one are comrades. */
  side: string;
  /** Whether they are key to the mission, so that their death tests their comrades' morale. */
  key: boolean;
  items: readonly CdgItem[];
  marks: readonly CdgMark[];
}

/** Each file of conditions adds the schemas of its marks here. */
// eslint-disable-next-line @typescript-eslint/no-empty-object-type
export interface CdgMarks {}

export type CdgMark = MarkIn<CdgMarks[keyof CdgMarks]> | SharedMark;
export type Wound = Extract<CdgMark, { kind: "wound" }>;
