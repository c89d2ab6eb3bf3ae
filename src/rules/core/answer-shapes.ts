import * as v from "valibot";
import { MOST_FACES } from "./dice";
import { flag, integer, text } from "./intent";

/** The fields of the answers that come from outside: in another client's request, or in a replay file. */

export const keyed = { who: text, key: v.string() };

const dice = v.object({
  count: integer(0),
  sides: integer(1),
  plus: integer(),
  exploding: integer(0),
  least: v.optional(integer()),
});

export const rollEntries = {
  type: v.literal("roll"),
  ...keyed,
  shown: v.union([v.number(), v.pipe(v.array(v.number()), v.maxLength(MOST_FACES), v.readonly())]),
  dice: v.optional(dice),
  real: flag,
};

export const choiceEntries = { type: v.literal("choice"), ...keyed, option: v.string() };

export const overrideEntries = { type: v.literal("override"), ...keyed, value: v.union([integer(), text]) };
