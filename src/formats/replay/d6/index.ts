import * as v from "valibot";
import { d6 } from "../../../rules/d6";
import type { D6Character } from "../../../rules/d6/character";
import { alwaysDodgeKey } from "../../../rules/d6/defence/reflex";
import { pointDieKey, pointsKey } from "../../../rules/d6/rolling/points";
import { cojonesKey } from "../../../rules/d6/rolling/pool";
import type { D6Settings } from "../../../rules/d6/settings";
import type { Answer, Keyed } from "../../../rules/engine/answers";
import { oneOrMany, parse, text } from "../../../rules/engine/intent";
import type { ReplayAdapter } from "../adapter";
import { isFields } from "../file/values";
import { readCharacter } from "./cast";
import { factsOf } from "./facts";

export const d6Adapter: ReplayAdapter<D6Character, D6Settings> = {
  ruleset: d6,
  character: readCharacter,
  step: splitStep,
  facts: factsOf,
};

/** `WHO.PURPOSE`. A name may hold dots, and a purpose doesn't. */
const address = v.pipe(text, v.regex(/^.+\.[^.]+$/s));

function keyedOf(written: string): Keyed {
  const dot = written.lastIndexOf(".");
  return { who: written.slice(0, dot), key: written.slice(dot + 1) };
}

const step = v.looseObject({
  reflex: v.optional(oneOrMany(text), []),
  /** As a flag it is the intent's own field. */
  cojones: v.optional(
    v.lazy((value) => (typeof value === "boolean" ? v.boolean() : oneOrMany(address))),
    [],
  ),
  points: v.optional(v.record(address, oneOrMany(v.union([v.number(), v.array(v.number())]))), {}),
});

const choice = (keyed: Keyed, option = "yes"): Answer => ({ type: "choice", ...keyed, option });

/** A step's choices become answers made in advance. */
function splitStep(fields: unknown): { intent: unknown; answers: Answer[] } {
  // An award's `points` and `cojones` are its amounts.
  if (isFields(fields) && fields.do === "award") return { intent: fields, answers: [] };
  const { reflex, cojones, points, ...intent } = parse(step, fields);
  const answers = [
    ...reflex.map((who) => choice(alwaysDodgeKey(who))),
    ...(Array.isArray(cojones) ? cojones : []).map((roll) => choice(cojonesKey(keyedOf(roll)))),
    ...Object.entries(points).flatMap(([roll, dice]) => [
      choice(pointsKey(keyedOf(roll)), String(dice.length)),
      ...dice.map((shown, index): Answer => ({ type: "roll", ...pointDieKey(keyedOf(roll), index + 1), shown })),
    ]),
  ];
  return { intent: cojones === true ? { ...intent, cojones } : intent, answers };
}
