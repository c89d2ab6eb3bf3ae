import type { I18nText } from "../../rules/state/text";
import type { Attribute } from "../../rules/d6/character";
import type { Piece, RulesetId } from "./pieces/piece";
import type { Span } from "./text/traced";

/** A D6 attribute that the text leaves out. */
export const AVERAGE_CODE = "3D";

/** A weapon or an armour in a stat block. */
export interface EquipmentEntry {
  name: string;
  /** A weapon's damage, or an armour's protection. */
  dice: string;
  /** The key of the standard item that it matches, or blank. */
  key: string;
  melee: boolean;
  /** The D6 skill that a weapon is used with, if it is not the usual one. */
  skill?: string;
}

/** One character, as read from pasted text. */
export interface StatBlock {
  name: string;
  ruleset: RulesetId;
  /** The ruleset's standard attributes, skills and counts, by id. */
  values: Map<string, string | number>;
  /** The second number of `PdV 12/15`. */
  maxima: Map<string, number>;
  /** Custom skills, by name. */
  customSkills: Map<string, string | number>;
  /** The attribute of each custom D6 skill, and the key of the skill that it is a specialisation of, or blank. */
  customSkillBases: Map<string, { attribute: Attribute; of: string }>;
  weapons: EquipmentEntry[];
  armour: EquipmentEntry[];
  /** What each piece of its text became. */
  pieces: Piece[];
  /** Its part of the pasted text, as it was written. */
  source: (Span & { text: string })[];
  /** Text that was not understood. */
  unread: string[];
  /** Guesses that the GM should check. */
  warnings: I18nText[];
}

export const sourceTextOf = ({ source }: StatBlock) => source.map(({ text }) => text).join("\n");
