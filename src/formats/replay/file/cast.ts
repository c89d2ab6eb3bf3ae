import * as v from "valibot";
import { NO_COVER } from "../../../rules/shared/cover";
import { placeAt, pointSchema } from "../../../rules/map/geometry";
import { MAX_SEATS } from "../../../rules/shared/vehicles/vehicles";
import { RATIONS } from "../../../rules/shared/campaign/rations";
import { derivedId } from "../../../rules/state/ids";
import { integer, parse, text } from "../../../rules/engine/intent";
import { effectSchema, modifierSchema, modifiersOf } from "../../../rules/dice/modifiers/modifier";
import type { Character, Item } from "../../../rules/state/state";
import type { ReplayAdapter } from "../adapter";
import { suppliesSchema, withSupplies } from "./supplies";
import { type Fields, isFields } from "./values";

const TRAIT = { id: "", type: "trait", name: "", key: "", renamed: false, rank: 0 };

/** One item of each type, which shows the fields that the rules read. */
const sampleItems = ({ ruleset }: ReplayAdapter): Item[] => [
  ...new Map([...ruleset.skills, ...ruleset.equipment, RATIONS, TRAIT].map((item) => [item.type, item])).values(),
];

function schemaLike(value: unknown): v.GenericSchema {
  if (typeof value === "string") return v.string();
  if (typeof value === "boolean") return v.boolean();
  // A count may be null where it isn't kept, as spare magazines are.
  return typeof value === "number" || value === null ? v.nullable(v.number()) : v.unknown();
}

const entriesLike = (sample: object) =>
  Object.fromEntries(Object.entries(sample).map(([field, value]) => [field, schemaLike(value)]));

/** A vehicle with the fields of a standard one, or else of the first. */
function vehicleOf({ ruleset: { vehicles } }: ReplayAdapter, name: string, key = ""): Character {
  const stock = vehicles.stock[key] ?? Object.values(vehicles.stock)[0];
  return { ...vehicles.blank, ...stock, id: name, name, pc: false, items: [], marks: [] };
}

/** An entry of `cast` that is a standard vehicle, with any of its fields changed. */
function readVehicle(adapter: ReplayAdapter, name: string, fields: Fields): Character {
  const { covers, vehicles } = adapter.ruleset;
  const [sample = {}] = Object.values(vehicles.stock);
  const own = v.partial(v.object(entriesLike(sample))).entries;
  const { vehicle, ...changed } = parse(
    v.strictObject({
      ...own,
      vehicle: v.picklist(Object.keys(vehicles.stock)),
      seats: v.optional(integer(1, MAX_SEATS)),
      cover: v.optional(v.picklist([NO_COVER, ...covers])),
    }),
    fields,
  );
  return { ...vehicleOf(adapter, name, vehicle), ...changed };
}

/** A character in the adapter's short form, with their supplies and the cover that they start in. */
function readPerson(
  adapter: ReplayAdapter,
  name: string,
  { cover, making, rations, magazines, ...fields }: Fields,
): Character {
  const levels = v.picklist([NO_COVER, ...adapter.ruleset.covers]);
  const { cover: level } = parse(v.object({ cover: v.optional(levels, NO_COVER) }), { cover });
  const supplies = parse(suppliesSchema, { making, rations, magazines });
  const character = withSupplies(adapter.character(name, fields), supplies);
  const mark = { id: `${derivedId(name, "cast")}-cover`, kind: "cover", level };
  return level === NO_COVER ? character : { ...character, marks: [...character.marks, mark] };
}

/** Reads a character or a vehicle in its short form or, under `whole`, as the rules hold it, with exact ids. */
export function readCastEntry(adapter: ReplayAdapter, name: string, entry: unknown): Character {
  if (!isFields(entry)) return adapter.character(name, entry);
  const { position, ...fields } = entry;
  const point = parse(v.object({ position: v.optional(pointSchema) }), { position }).position;
  const read = "whole" in fields ? readWhole : "vehicle" in fields ? readVehicle : readPerson;
  return { ...read(adapter, name, fields), ...(point && { position: placeAt(point) }) };
}

const sampleLike = (adapter: ReplayAdapter, name: string, character: unknown) =>
  isFields(character) && "seats" in character ? vehicleOf(adapter, name) : adapter.character(name, {});

function readWhole(adapter: ReplayAdapter, name: string, fields: Fields): Character {
  const defaults = sampleLike(adapter, name, fields.whole);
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

/** A character with only what the rules read: no notes, no pictures. A step's answers keep the positions that it needs. */
export function withRuleFieldsOnly(adapter: ReplayAdapter, character: Character): Character {
  const [samples, { effects }] = [sampleItems(adapter), character];
  const items = character.items.flatMap((item) =>
    samples
      .filter(({ type }) => type === item.type)
      .map((sample) => ({ ...pickFieldsOf(sample, item), ...(item.modifiers && { modifiers: modifiersOf(item) }) })),
  );
  return { ...pickFieldsOf(sampleLike(adapter, "model", character), character), items, ...(effects && { effects }) };
}
