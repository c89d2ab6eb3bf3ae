import * as v from "valibot";
import { parse, text } from "../../../rules/core/intent";
import type { Character, Item } from "../../../rules/core/state";
import type { ReplayAdapter } from "../adapter";
import { isFields } from "./values";

const GEAR = { id: "", type: "gear", name: "", key: "", renamed: false, quantity: 1 };

/** One item of each type, which shows the fields that the rules read. */
const modelsOf = ({ ruleset }: ReplayAdapter): Item[] => [
  ...new Map([GEAR, ...ruleset.skills, ...ruleset.equipment].map((item) => [item.type, item])).values(),
];

function schemaLike(value: unknown): v.GenericSchema {
  if (typeof value === "string") return v.string();
  if (typeof value === "boolean") return v.boolean();
  // A count may be null where it isn't kept, as spare magazines are.
  return typeof value === "number" || value === null ? v.nullable(v.number()) : v.unknown();
}

const entriesLike = (model: object) =>
  Object.fromEntries(Object.entries(model).map(([field, value]) => [field, schemaLike(value)]));

/** A cast member in the adapter's short form, or given `whole`: as the rules hold them, with exact ids. */
export function readMember(adapter: ReplayAdapter, name: string, fields: unknown): Character {
  if (!isFields(fields) || !("whole" in fields)) return adapter.character(name, fields);
  const plain = adapter.character(name, {});
  const items = modelsOf(adapter).map((model) =>
    v.strictObject({ ...entriesLike(model), id: text, type: v.literal(model.type) }),
  );
  const whole = v.strictObject({
    ...entriesLike(plain),
    items: v.array(v.variant("type", items)),
    marks: v.array(v.looseObject({ id: text, kind: text })),
  });
  const given = parse(v.strictObject({ whole: v.partial(whole) }), fields).whole;
  return { ...plain, ...given, id: name } as Character;
}

const cutTo = <T extends object>(model: object, record: T) =>
  Object.fromEntries(Object.entries(record).filter(([field]) => field in model)) as T;

/** A character with only what the rules read: no notes, no pictures. */
export function bare(adapter: ReplayAdapter, character: Character): Character {
  const models = modelsOf(adapter);
  const items = character.items.flatMap((item) =>
    models.filter(({ type }) => type === item.type).map((model) => cutTo(model, item)),
  );
  return { ...cutTo(adapter.character("model", {}), character), items };
}
