import { d6 } from "../../../rules/d6";
import type { D6Character } from "../../../rules/d6/character";
import type { D6Settings } from "../../../rules/d6/settings";
import type { ReplayAdapter } from "../adapter";
import { readCharacter } from "./cast";
import { splitStep } from "./choices";
import { factsOf } from "./facts";

export const d6Adapter: ReplayAdapter<D6Character, D6Settings> = {
  ruleset: d6,
  character: readCharacter,
  step: splitStep,
  facts: factsOf,
};
