import { CHARACTERISTICS } from "../../rules/cdg/character";
import { rankName } from "../../rules/cdg/ranks";
import { SKILLS as CDG_SKILLS } from "../../rules/cdg/skills";
import type { Settings } from "../../rules/core/state";
import { i18n, type DisplayText } from "../../rules/core/text";
import { ATTRIBUTES } from "../../rules/d6/character";
import { SKILLS as D6_SKILLS } from "../../rules/d6/skills";
import type { EquipmentEntry, StatBlock } from "./stat-block";

export interface SummaryRow {
  label: DisplayText;
  value: DisplayText;
}

const TERMS = {
  d6: { primary: ATTRIBUTES, group: "d6.attribute", skills: D6_SKILLS },
  cdg: { primary: CHARACTERISTICS, group: "cdg.characteristic", skills: CDG_SKILLS },
};

const entry = (label: DisplayText, value: string | number): SummaryRow => ({ label, value: { text: String(value) } });
const armEntry = ({ name, dice }: EquipmentEntry) => entry({ text: name }, dice);

/** A reading in groups, for a person to check. */
export function summaryOf({ ruleset, values, maxima, other, weapons, armour }: StatBlock, settings: Settings = {}) {
  const { primary, group, skills } = TERMS[ruleset];
  const listed = new Set<string>([...primary, ...skills.map(({ key }) => key)]);
  const count = (id: string, value: string | number): SummaryRow => {
    const label = i18n(`reader.value.${id}`);
    if (id === "rank") return { label, value: rankName(settings, Number(value)) };
    return entry(label, maxima.has(id) ? `${value}/${maxima.get(id)}` : value);
  };
  const groups: Record<string, SummaryRow[]> = {
    counts: [...values].flatMap(([id, value]) => (listed.has(id) ? [] : count(id, value))),
    skills: skills.flatMap(({ type, key }) =>
      values.has(key) ? entry(i18n(`stock.${type}.${key}`), values.get(key) ?? "") : [],
    ),
    other: [...other].map(([text, value]) => entry({ text }, value)),
    weapons: weapons.map(armEntry),
    armour: armour.map(armEntry),
  };
  return {
    primary: primary.map((id) => entry(i18n(`${group}.${id}`), values.get(id) ?? "–")),
    groups: Object.entries(groups).flatMap(([id, entries]) =>
      entries.length ? { title: i18n(`reader.group.${id}`), entries } : [],
    ),
  };
}

/** What the GM should check. It is also kept in the actor's notes. */
export const reviewNotesOf = ({ warnings: doubts, unread }: StatBlock): DisplayText[] => [
  ...doubts,
  ...unread.map((text) => i18n("reader.unread", { text: { text } })),
];
