import * as v from "valibot";
import { choiceEntries, keyed, overrideEntries, type RollAnswer, rollEntries } from "../../../rules/engine/answers";
import { flag, integer, parse, text } from "../../../rules/engine/intent";
import { malformed } from "../../../rules/engine/refusal";
import { type Fields, isFields, isList, quote, splitAddress } from "./values";
import { requireInCast, worldChangeSchema } from "./world";

const undo = v.strictObject({ do: v.literal("undo"), step: v.optional(integer(1)), withLater: flag });
/** Its other fields are the adapter's choices. */
const answering = v.looseObject({ do: v.literal("answer"), step: integer(1), withLater: flag });

const answer = v.variant("type", [
  v.strictObject({ ...choiceEntries, standing: flag }),
  v.strictObject(overrideEntries),
  v.strictObject({ type: v.literal("kept"), ...keyed, value: v.unknown(), reread: flag }),
  v.strictObject(rollEntries),
]);
const recordedFields = v.object({
  exchange: v.optional(text),
  scene: v.optional(worldChangeSchema),
  open: v.optional(v.union([v.boolean(), v.literal("all")])),
  answers: v.optional(v.array(answer), []),
});

const isNumber = (value: unknown) => typeof value === "number";
const unquoted = (value: unknown) => (typeof value === "string" && /^-?\d+$/.test(value) ? Number(value) : value);

function fieldsIn(field: string, value: unknown): Fields {
  return isFields(value) ? value : malformed("refused.badField", { field: quote(field), value: quote(value) });
}

function readRoll(address: string, written: unknown, cast: ReadonlySet<string>): RollAnswer {
  const roll = quote(address);
  const shown = isList(written) ? written.map(unquoted) : unquoted(written);
  const named = splitAddress(address, cast) ?? malformed("replay.rollOfNobody", { roll });
  if (isNumber(shown) || (isList(shown) && shown.every(isNumber))) return { type: "roll", ...named, shown };
  return malformed("replay.notARoll", { roll, value: quote(shown) });
}

/** Reads the fields that any step may have, and leaves the rest in `fields` for the ruleset's adapter. */
export function readStep(
  { rolls, expect, exchange, scene, open, answers, ...fields }: Fields,
  cast: ReadonlySet<string>,
) {
  const given = Object.fromEntries(
    Object.entries({ exchange, scene, open, answers }).filter(([, value]) => value !== undefined),
  );
  const { answers: listedAnswers, ...options } = parse(recordedFields, given);
  requireInCast([...listedAnswers.map(({ who }) => who), ...(options.scene?.members ?? [])], cast);
  return {
    fields,
    listedAnswers,
    options,
    undo: fields.do === "undo" ? parse(undo, { ...fields, ...given }) : undefined,
    answering: fields.do === "answer" ? parse(answering, fields) : undefined,
    rolls: Object.entries(fieldsIn("rolls", rolls ?? {})).map(([address, shown]) => readRoll(address, shown, cast)),
    expect: fieldsIn("expect", expect ?? {}),
  };
}

export type ParsedStep = ReturnType<typeof readStep>;
