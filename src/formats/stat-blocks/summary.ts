import { CHARACTERISTICS } from "../../rules/cdg/character";
import { rankName } from "../../rules/cdg/command/chain";
import { SKILLS as CDG_SKILLS } from "../../rules/cdg/character/skills";
import type { Settings } from "../../rules/core/state";
import { i18n, type DisplayText } from "../../rules/core/text";
import { ATTRIBUTES } from "../../rules/d6/character";
import { SKILLS as D6_SKILLS } from "../../rules/d6/skills";
import type { EquipmentEntry, StatBlock } from "./stat-block";

export interface SummaryRow {
  label: DisplayText;
  value: DisplayText;
}

const STATS = {
  d6: { primary: ATTRIBUTES, keyPrefix: "d6.attribute", skills: D6_SKILLS },
  cdg: { primary: CHARACTERISTICS, keyPrefix: "cdg.characteristic", skills: CDG_SKILLS },
};

const row = (label: DisplayText, value: string | number): SummaryRow => ({ label, value: { text: String(value) } });
const equipmentRow = ({ name, dice }: EquipmentEntry) => row({ text: name }, dice);

/** A stat block as rows of labels and values, for a person to check. */
export function summaryOf(
  { ruleset, values, maxima, customSkills: other, weapons, armour }: StatBlock,
  settings: Settings = {},
) {
  const { primary, keyPrefix, skills } = STATS[ruleset];
  const listed = new Set<string>([...primary, ...skills.map(({ key }) => key)]);
  const countRow = (id: string, value: string | number): SummaryRow => {
    const label = i18n(`reader.value.${id}`);
    if (id === "rank") return { label, value: rankName(settings, Number(value)) };
    return row(label, maxima.has(id) ? `${value}/${maxima.get(id)}` : value);
  };
  const groups: Record<string, SummaryRow[]> = {
    counts: [...values].flatMap(([id, value]) => (listed.has(id) ? [] : countRow(id, value))),
    skills: skills.flatMap(({ type, key }) =>
      values.has(key) ? row(i18n(`stock.${type}.${key}`), values.get(key) ?? "") : [],
    ),
    other: [...other].map(([text, value]) => row({ text }, value)),
    weapons: weapons.map(equipmentRow),
    armour: armour.map(equipmentRow),
  };
  return {
    primary: primary.map((id) => row(i18n(`${keyPrefix}.${id}`), values.get(id) ?? "–")),
    groups: Object.entries(groups).flatMap(([id, entries]) =>
      entries.length ? { title: i18n(`reader.group.${id}`), entries } : [],
    ),
  };
}

/** The warnings and the unread text, for the GM to check. They are also kept in the actor's notes. */
export const reviewNotesOf = ({ warnings, unread }: StatBlock): DisplayText[] => [
  ...warnings,
  ...unread.map((text) => i18n("reader.unread", { text: { text } })),
];
