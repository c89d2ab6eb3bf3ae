import { impossible } from "../../core/refusal";
import { marksOf } from "../../core/state";
import { i18n } from "../../core/text";
import type { CdgCharacter } from "../character";
import type { CdgState } from "../game";
import type { Switch } from "../statuses";
import { bleedingWounds, roundsBetweenLosses, setBleeding } from "./bleeding";
import { healWound, loseLife } from "./harm";
import type { Severity, Wound } from "./marks";
import { tellingWounds } from "./penalty";

const woundsOf = (character: CdgCharacter, severity: Severity) =>
  marksOf(character, "wound").filter((wound) => wound.severity === severity);

export function describeWound({ settings }: CdgState, character: CdgCharacter, wound: Wound) {
  const penalty = tellingWounds(character).includes(wound) ? settings[`${wound.severity}Penalty`] : 0;
  return i18n("cdg.wound.entry", { wound: i18n(`cdg.status.${wound.severity}`), lost: wound.lost, penalty });
}

/** Putting the icon on deals the least wound of its kind, and taking it off heals them all. */
const wounded = (severity: Severity): Switch => ({
  tone: "bad",
  holds: (_state, character) => woundsOf(character, severity).length > 0,
  labels: (state, character) => woundsOf(character, severity).map((wound) => describeWound(state, character, wound)),
  start: (play, who) => loseLife(play, who, severity === "light" ? 1 : play.settings[`${severity}From`]),
  end(play, who) {
    for (const wound of woundsOf(play.get(who), severity)) healWound(play, who, wound);
  },
});

const bleeding: Switch = {
  tone: "bad",
  holds: (_state, character) => bleedingWounds(character).length > 0,
  labels: (state, character) =>
    bleedingWounds(character).map((wound) => {
      const rounds = roundsBetweenLosses(state, wound);
      return i18n(rounds === 1 ? "cdg.wound.eachRound" : "cdg.wound.everyRounds", {
        amount: state.settings.bleedAmount,
        rounds,
      });
    }),
  start(play, who) {
    setBleeding(play, who, true);
    if (!bleedingWounds(play.get(who)).length) impossible("cdg.refused.cannotBleed", { who: { who } });
  },
  end: (play, who) => setBleeding(play, who, false),
};

export const WOUND_SWITCHES = {
  light: wounded("light"),
  serious: wounded("serious"),
  critical: wounded("critical"),
  bleeding,
};
