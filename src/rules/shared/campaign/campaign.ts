import * as v from "valibot";
import type { DialogField } from "../../engine/action";
import { characters } from "../../engine/intent";
import type { Character, Settings, State } from "../../state/state";
import type { Unit } from "../../dice/sum";
import type { DisplayText } from "../../state/text";

/** What the sheets and windows need of a game between fights. */

/** An attribute, a skill or a pool of points. */
export interface Score {
  id: string;
  label: DisplayText;
  unit: Unit;
  value: number;
  /** The part of it that follows another score, such as a skill's attribute. */
  base?: number;
}

/** How much of something a new character has spent. */
export interface Allowance {
  id: string;
  label: DisplayText;
  unit: Unit;
  spent: number;
  total: number;
}

export interface Budget {
  allowances: readonly Allowance[];
  /** Each limit that the character breaks. */
  warnings: readonly DisplayText[];
}

/** What else changes when somebody types a score on a sheet. */
export interface Followers {
  fields: Readonly<Record<string, number>>;
  skills: readonly { id: string; score: number }[];
}

export interface Campaign<C extends Character, S extends Settings> {
  /** The ids of the archetypes from which a character can start. */
  archetypes: readonly string[];
  budget(state: State<C, S>, character: C): Budget;
  /** The attributes and skills, as the sheet shows them. */
  scores(character: C): readonly Score[];
  followers?(state: State<C, S>, before: C, after: C): Followers;
  /** The numbers of a character's row in the party's window. */
  tallies(state: State<C, S>, character: C): readonly { id: string; label: DisplayText; value: number; max?: number }[];
  /** Whether a character is in a state to rest. */
  canRest(character: C): boolean;
}

/** An amount as its unit is written. */
export const amountIn = (unit: Unit, value: number): DisplayText => (unit === "code" ? { code: value } : value);

export const groupSchema = v.pipe(characters, v.nonEmpty());

export const groupField = (label: DisplayText): DialogField => ({ type: "character", name: "who", label, many: true });
