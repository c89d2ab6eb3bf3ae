import { marksOf } from "../../state/state";
import type { Terms } from "../../dice/sum";
import { i18n } from "../../state/text";
import type { CdgCharacter } from "../character";
import type { CdgState } from "../define";
import { collapseOf } from "../morale/collapse";
import { term } from "../settings";
import type { Wound } from "./marks";

/** The wounds that penalise: every light one, unless a fanatic ignores them, and the worst of the others. */
export function penalisingWounds(character: CdgCharacter): Wound[] {
  const wounds = marksOf(character, "wound");
  const worst = (["critical", "serious"] as const).flatMap(
    (each) => wounds.find(({ severity }) => severity === each) ?? [],
  );
  const light = collapseOf(character) === "fanatic" ? [] : wounds.filter(({ severity }) => severity === "light");
  return [...light, ...worst.slice(0, 1)];
}

export const penaltyTerms = ({ settings }: CdgState, character: CdgCharacter): Terms =>
  penalisingWounds(character).map(({ severity }) =>
    term(settings, `${severity}Penalty`, undefined, i18n(`cdg.status.${severity}`)),
  );
