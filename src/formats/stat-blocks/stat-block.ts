import { i18n, type I18nText } from "../../rules/core/text";
import type { Attribute } from "../../rules/d6/character";

export interface EquipmentEntry {
  name: string;
  /** A weapon's damage, or an armour's protection. */
  dice: string;
  /** The standard item that it is, or blank. */
  key: string;
  melee: boolean;
}

/** One character, as read. */
export interface StatBlock {
  name: string;
  ruleset: "d6" | "cdg";
  values: Map<string, string | number>;
  /** The second number of `PdV 12/15`. */
  maxima: Map<string, number>;
  other: Map<string, string | number>;
  /** The attribute under which each of the user's own D6 skills goes. */
  attributes: Map<string, Attribute>;
  weapons: EquipmentEntry[];
  armour: EquipmentEntry[];
  unread: string[];
  warnings: I18nText[];
}

/** Notes something that the GM should check, with the user's own text in its placeholders. */
export function addWarning(reading: StatBlock, key: string, texts: Record<string, string | number> = {}): void {
  const params = Object.entries(texts).map(([name, text]) => [name, { text: String(text) }] as const);
  reading.warnings.push(i18n(`reader.doubt.${key}`, Object.fromEntries(params)));
}
