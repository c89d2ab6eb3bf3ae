import * as v from "valibot";
import { MOST_FACES } from "./dice";
import { flag, text, whole } from "./intent";

/** The fields of the answers that come from outside: in another client's request, or in a replay file. */

export const keyed = { who: text, key: v.string() };

const dice = v.object({
  count: whole(0),
  sides: whole(1),
  plus: whole(),
  exploding: whole(0),
  least: v.optional(whole()),
});

export const rollEntries = {
  type: v.literal("roll"),
  ...keyed,
  shown: v.union([v.number(), v.pipe(v.array(v.number()), v.maxLength(MOST_FACES), v.readonly())]),
  dice: v.optional(dice),
  real: flag,
};

export const choiceEntries = { type: v.literal("choice"), ...keyed, option: v.string() };

export const overrideEntries = { type: v.literal("override"), ...keyed, value: v.union([whole(), text]) };
