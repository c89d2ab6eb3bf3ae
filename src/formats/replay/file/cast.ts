import * as v from "valibot";
import { parse, text } from "../../../rules/core/intent";
import { effectSchema, modifierSchema, modifiersOf } from "../../../rules/core/modifiers/modifier";
import type { Character, Item } from "../../../rules/core/state";
import type { ReplayAdapter } from "../adapter";
import { isFields } from "./values";

const TRAIT = { id: "", type: "trait", name: "", key: "", renamed: false };
const GEAR = { ...TRAIT, type: "gear", quantity: 1 };

/** One item of each type, which shows the fields that the rules read. */
const sampleItems = ({ ruleset }: ReplayAdapter): Item[] => [
  ...new Map([...ruleset.skills, ...ruleset.equipment, GEAR, TRAIT].map((item) => [item.type, item])).values(),
];

function schemaLike(value: unknown): v.GenericSchema {
  if (typeof value === "string") return v.string();
  if (typeof value === "boolean") return v.boolean();
  // A count may be null where it isn't kept, as spare magazines are.
  return typeof value === "number" || value === null ? v.nullable(v.number()) : v.unknown();
}

const entriesLike = (sample: object) =>
  Object.fromEntries(Object.entries(sample).map(([field, value]) => [field, schemaLike(value)]));

/** Reads a character in the adapter's short form or, under `whole`, as the rules hold it, with exact ids. */
export function readCastEntry(adapter: ReplayAdapter, name: string, fields: unknown): Character {
  if (!isFields(fields) || !("whole" in fields)) return adapter.character(name, fields);
  const defaults = adapter.character(name, {});
  const items = sampleItems(adapter).map((sample) =>
    v.strictObject({
      ...entriesLike(sample),
      id: text,
      type: v.literal(sample.type),
      modifiers: v.optional(v.array(modifierSchema)),
    }),
  );
  const whole = v.strictObject({
    ...entriesLike(defaults),
    effects: v.array(effectSchema),
    items: v.array(v.variant("type", items)),
    marks: v.array(v.looseObject({ id: text, kind: text })),
  });
  const given = parse(v.strictObject({ whole: v.partial(whole) }), fields).whole;
  return { ...defaults, ...given, id: name } as Character;
}

const pickFieldsOf = <T extends object>(sample: object, record: T) =>
  Object.fromEntries(Object.entries(record).filter(([field]) => field in sample)) as T;

/** A character with only what the rules read: no notes, no pictures. */
export function withRuleFieldsOnly(adapter: ReplayAdapter, character: Character): Character {
  const [samples, { effects }] = [sampleItems(adapter), character];
  const items = character.items.flatMap((item) =>
    samples
      .filter(({ type }) => type === item.type)
      .map((sample) => ({ ...pickFieldsOf(sample, item), ...(item.modifiers && { modifiers: modifiersOf(item) }) })),
  );
  return { ...pickFieldsOf(adapter.character("model", {}), character), items, ...(effects && { effects }) };
}
