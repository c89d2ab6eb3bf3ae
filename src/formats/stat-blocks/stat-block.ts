import { i18n, type I18nText } from "../../rules/core/text";
import type { Attribute } from "../../rules/d6/character";

/** A weapon or an armour in a stat block. */
export interface EquipmentEntry {
  name: string;
  /** A weapon's damage, or an armour's protection. */
  dice: string;
  /** The key of the standard item that it matches, or blank. */
  key: string;
  melee: boolean;
}

/** One character, as read from pasted text. */
export interface StatBlock {
  name: string;
  ruleset: "d6" | "cdg";
  /** The ruleset's standard attributes, skills and counters, by id. */
  values: Map<string, string | number>;
  /** The second number of `PdV 12/15`. */
  maxima: Map<string, number>;
  /** Custom skills, by name. */
  customSkills: Map<string, string | number>;
  /** The attribute of each custom D6 skill. */
  customSkillAttributes: Map<string, Attribute>;
  weapons: EquipmentEntry[];
  armour: EquipmentEntry[];
  /** Text that was not understood. */
  unread: string[];
  /** Guesses that the GM should check. */
  warnings: I18nText[];
}

/** `texts` fills the placeholders of `reader.doubt.KEY` with the user's own words. */
export function addWarning(statBlock: StatBlock, key: string, texts: Record<string, string | number> = {}): void {
  const params = Object.entries(texts).map(([name, text]) => [name, { text: String(text) }] as const);
  statBlock.warnings.push(i18n(`reader.doubt.${key}`, Object.fromEntries(params)));
}
