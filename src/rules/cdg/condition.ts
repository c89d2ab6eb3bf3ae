import type { Terms } from "../core/sum";
import type { CdgCharacter } from "./character";
import { collapseOf } from "./collapse";
import { isUnder } from "./effects";
import type { CdgState } from "./game";
import { term } from "./settings";
import { penaltyTerms } from "./wounds/penalty";

/** What a character's own state adds to every check, but those of morale and against a KO. */
export const conditionTerms = (state: CdgState, character: CdgCharacter): Terms => [
  ...penaltyTerms(state, character),
  isUnder(state, character, "heartened") && term(state.settings, "heartened"),
  collapseOf(character) === "apathetic" && term(state.settings, "apathetic"),
];
