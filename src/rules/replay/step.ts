import * as v from "valibot";
import type { RollAnswer } from "../core/answers";
import { parse, whole } from "../core/intent";
import { malformed } from "../core/refusal";
import { isFields, isList, quote, splitAddress, type Fields } from "./data";

const undo = v.strictObject({ do: v.literal("undo"), step: v.optional(whole(1)) });

const isNumber = (value: unknown) => typeof value === "number";
const unquoted = (value: unknown) => (typeof value === "string" && /^-?\d+$/.test(value) ? Number(value) : value);

function fieldsIn(field: string, value: unknown): Fields {
  return isFields(value) ? value : malformed("refused.badField", { field: quote(field), value: quote(value) });
}

function readRoll(address: string, written: unknown, cast: ReadonlySet<string>): RollAnswer {
  const roll = quote(address);
  const shown = isList(written) ? written.map(unquoted) : unquoted(written);
  const keyed = splitAddress(address, cast) ?? malformed("replay.rollOfNobody", { roll });
  if (isNumber(shown) || (isList(shown) && shown.every(isNumber))) return { type: "roll", ...keyed, shown };
  return malformed("replay.notARoll", { roll, value: quote(shown) });
}

/** Takes from a step what belongs to the runner, and leaves the rest for the dialect. */
export function readStep({ rolls, expect, ...fields }: Fields, cast: ReadonlySet<string>) {
  return {
    fields,
    undo: fields.do === "undo" ? parse(undo, fields) : undefined,
    rolls: Object.entries(fieldsIn("rolls", rolls ?? {})).map(([address, shown]) => readRoll(address, shown, cast)),
    expect: fieldsIn("expect", expect ?? {}),
  };
}
