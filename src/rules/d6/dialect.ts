import type { Dialect } from "../core/dialect";
import type { D6Character } from "./character";
import type { D6Settings } from "./figures";
import { d6 } from "./index";
import { castMember } from "./replay/cast";
import { splitStep } from "./replay/choices";
import { factsOf } from "./replay/facts";

export const d6Dialect: Dialect<D6Character, D6Settings> = {
  ruleset: d6,
  character: castMember,
  step: splitStep,
  facts: factsOf,
};
