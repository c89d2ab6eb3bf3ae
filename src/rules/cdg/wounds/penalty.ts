import { marksOf } from "../../core/state";
import type { Terms } from "../../core/sum";
import { say } from "../../core/words";
import type { CdgCharacter } from "../character";
import { collapseOf } from "../collapse";
import { term } from "../figures";
import type { CdgState } from "../game";
import type { Wound } from "./marks";

/** The wounds that penalise: every light one, unless a fanatic ignores them, and the worst of the others. */
export function tellingWounds(character: CdgCharacter): Wound[] {
  const wounds = marksOf(character, "wound");
  const worst = (["critical", "serious"] as const).flatMap(
    (each) => wounds.find(({ severity }) => severity === each) ?? [],
  );
  const light = collapseOf(character) === "fanatic" ? [] : wounds.filter(({ severity }) => severity === "light");
  return [...light, ...worst.slice(0, 1)];
}

export const penaltyTerms = ({ settings }: CdgState, character: CdgCharacter): Terms =>
  tellingWounds(character).map(({ severity }) =>
    term(settings, `${severity}Penalty`, undefined, say(`cdg.status.${severity}`)),
  );
