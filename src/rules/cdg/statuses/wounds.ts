import { impossible } from "../../engine/refusal";
import { marksOf } from "../../state/state";
import { i18n } from "../../state/text";
import type { CdgCharacter } from "../character";
import type { CdgState } from "../define";
import { bleedingWounds, roundsBetweenLosses, setWoundsBleeding } from "../wounds/bleeding";
import { healWound, loseLife } from "../wounds/damage";
import type { Severity, Wound } from "../wounds/marks";
import { penalisingWounds } from "../wounds/penalty";
import type { StatusDefinition } from "./definition";

const woundsOf = (character: CdgCharacter, severity: Severity) =>
  marksOf(character, "wound").filter((wound) => wound.severity === severity);

/** A wound's label: its severity, the PdV that it has cost, and its penalty. */
export function describeWound({ settings }: CdgState, character: CdgCharacter, wound: Wound) {
  const penalty = penalisingWounds(character).includes(wound) ? settings[`${wound.severity}Penalty`] : 0;
  return i18n("cdg.wound.entry", { wound: i18n(`cdg.status.${wound.severity}`), lost: wound.lost, penalty });
}

/** Toggling the icon on deals the smallest wound of that severity, and toggling it off heals all such wounds. */
const woundStatus = (severity: Severity): StatusDefinition => ({
  tone: "bad",
  isActive: (_state, character) => woundsOf(character, severity).length > 0,
  labels: (state, character) => woundsOf(character, severity).map((wound) => describeWound(state, character, wound)),
  start: (play, who) => loseLife(play, who, severity === "light" ? 1 : play.settings[`${severity}From`]),
  end(play, who) {
    for (const wound of woundsOf(play.get(who), severity)) healWound(play, who, wound);
  },
});

const bleeding: StatusDefinition = {
  tone: "bad",
  isActive: (_state, character) => bleedingWounds(character).length > 0,
  labels: (state, character) =>
    bleedingWounds(character).map((wound) => {
      const rounds = roundsBetweenLosses(state, wound);
      return i18n(rounds === 1 ? "cdg.wound.eachRound" : "cdg.wound.everyRounds", {
        amount: state.settings.bleedAmount,
        rounds,
      });
    }),
  start(play, who) {
    setWoundsBleeding(play, who, true);
    if (!bleedingWounds(play.get(who)).length) impossible("cdg.refused.cannotBleed", { who: { who } });
  },
  end: (play, who) => setWoundsBleeding(play, who, false),
};

export const WOUND_STATUSES = {
  light: woundStatus("light"),
  serious: woundStatus("serious"),
  critical: woundStatus("critical"),
  bleeding,
};
