import type { Terms } from "../../dice/sum";
import { hasPower } from "../../state/items";
import { marksOf } from "../../state/state";
import { i18n } from "../../state/text";
import type { CdgCharacter, Wound } from "../character";
import type { CdgState } from "../define";
import { collapseOf } from "../morale/collapse";
import { term } from "../settings";

/** The wounds that penalise: every light one, unless a fanatic ignores them, and the worst of the others. */
function penalisingWounds(character: CdgCharacter): Wound[] {
  const wounds = hasPower(character, "noPain") ? [] : marksOf(character, "wound");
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

export const SEVERITIES = ["light", "serious", "critical"] as const;

export type Severity = (typeof SEVERITIES)[number];

/** A wound's label: its severity, the PdV that it has cost, and its penalty. */
export function describeWound({ settings }: CdgState, character: CdgCharacter, wound: Wound) {
  const penalty = penalisingWounds(character).includes(wound) ? settings[`${wound.severity}Penalty`] : 0;
  return i18n("cdg.wound.entry", { wound: i18n(`cdg.status.${wound.severity}`), lost: wound.lost, penalty });
}
