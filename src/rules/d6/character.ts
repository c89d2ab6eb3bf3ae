import type { Character, Id, Item, Mark } from "../core/state";
import type { Term } from "../core/sum";
import type { GrapplingMark } from "./grappling/marks";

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

/** From the lightest to the worst. */
export const WOUND_LEVELS = ["wounded", "severe", "incapacitated", "mortal", "dead"] as const;
export type WoundLevel = (typeof WOUND_LEVELS)[number];

export type Stance = "partialDefence" | "totalDefence";

/** `running` is running crouched. */
export const POSTURES = ["standing", "crouched", "running", "prone"] as const;
export type Posture = (typeof POSTURES)[number];

export type D6Mark = Mark &
  /** The time starts the minutes of the mortally wounded. */
  (
    | { kind: "wound"; result: WoundLevel; time?: number }
    /** Medicine took one level off the wounds that came before. */
    | { kind: "healed" }
    /** Somebody tried Medicine, and another try before `until` gets a warning. */
    | { kind: "treated"; until: number }
    | { kind: "stunned"; until?: number }
    | { kind: "unconscious"; until?: number }
    | { kind: "posture"; posture: Posture }
    | { kind: "aim"; at: Id }
    | { kind: "allOut" }
    | { kind: "covering"; total: number; weapon: string; damage: readonly Term[] }
    /** On the one who is helped. `fumbled` is a wild 1, which the GM may turn into a hindrance. */
    | { kind: "help"; from: Id; dice: number; until: number; fumbled?: boolean }
    | { kind: "scratch"; until: number }
    | { kind: "stance"; stance: Stance; total: number }
    /** Marked by the GM. */
    | { kind: "helpless" }
    /** Marked by the GM outside a round: surprised in the next one. */
    | { kind: "unaware" }
    /** Will spend Cojones on the next initiative. */
    | { kind: "armed" }
    | GrapplingMark
  );

export interface D6Character extends Character, Record<Attribute, Code> {
  passive: number;
  /** Blank for half the Strength dice. */
  damageBonus: Code;
  points: number;
  cojones: number;
  items: readonly D6Item[];
  marks: readonly D6Mark[];
}
