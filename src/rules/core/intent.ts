import * as v from "valibot";
import { malformed } from "./refusal";
import type { Id } from "./state";

const MOST_TEXT = 200;
const MOST_NUMBER = 1e9;
/** The most characters that one intent may name. */
const MOST_NAMED = 5000;

export const text = v.pipe(v.string(), v.nonEmpty(), v.maxLength(MOST_TEXT));
export const whole = (min = -MOST_NUMBER, max = MOST_NUMBER) =>
  v.pipe(v.number(), v.integer(), v.minValue(min), v.maxValue(max));
export const metres = v.pipe(v.number(), v.minValue(0), v.maxValue(MOST_NUMBER));
export const flag = v.optional(v.boolean());

/** One value or a list of them, always read as a list. */
export const oneOrMany = <T>(schema: v.GenericSchema<unknown, T>) =>
  v.pipe(
    v.unknown(),
    v.transform((value): unknown[] => (Array.isArray(value) ? value : [value])),
    v.array(schema),
    v.maxLength(MOST_NAMED),
  );

/** One character or several, none of them twice. */
export const characters = v.pipe(
  oneOrMany(text),
  v.check((ids) => new Set(ids).size === ids.length),
);

const envelope = v.looseObject({
  do: text,
  /** The slot that the author meant to spend. A second request for it is refused. */
  slot: v.optional(v.strictObject({ round: whole(1), value: whole() })),
  /** The GM allows what the rules forbid. */
  force: flag,
  /** Labelled additions to the actor's roll or the difficulty with that key. A code counts in pips. */
  modifiers: v.optional(
    v.pipe(v.array(v.strictObject({ to: text, label: text, value: whole(-300, 300) })), v.maxLength(20)),
  ),
});

/** What somebody wants to do. `by` is who does it; the other fields belong to the action. */
export type Intent = v.InferOutput<typeof envelope> & { by?: Id };

/** Refuses data that doesn't fit, naming the field. */
export function parse<T>(schema: v.GenericSchema<unknown, T>, data: unknown): T {
  const result = v.safeParse(schema, data, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const field = { text: v.getDotPath(issue) ?? "" };
  if (!field.text) malformed("refused.notAnIntent");
  if (issue.expected === "never") malformed("refused.unknownField", { field });
  if (issue.received === "undefined") malformed("refused.missingField", { field });
  const value = typeof issue.input === "string" ? `"${issue.input}"` : issue.received;
  return malformed("refused.badField", { field, value: { text: value.slice(0, MOST_TEXT) } });
}

/** Splits an intent into what every action has and what is this action's own. */
export function openEnvelope(data: unknown) {
  const { do: action, slot, force, modifiers, ...fields } = parse(envelope, data);
  const common = { do: action, ...(slot && { slot }), ...(force && { force }), ...(modifiers && { modifiers }) };
  return { common, fields };
}

const NAMING_FIELDS = ["by", "at", "who", "for", "of", "ally", "helper", "superior", "successor", "surprised", "first"];

/** The characters that an intent names, its actor first. */
export const namedBy = (intent: Intent): Id[] => [
  ...new Set(NAMING_FIELDS.flatMap((field) => [intent[field]].flat()).filter((id) => typeof id === "string")),
];
