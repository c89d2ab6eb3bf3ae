import * as v from "valibot";
import { isTagged } from "../../dice/modifiers/collect";
import { impossible } from "../../engine/refusal";
import { defineMark, type Id, marksOf } from "../../state/state";
import { i18n } from "../../state/text";
import type { CdgCharacter } from "../character";
import { isDead, isKo } from "../character/vitals";
import { type CdgPlay, type CdgStatus, CONDITIONS } from "../define";
import { recordDeath } from "../due-checks/triggers";
import { bleedingWounds, roundsBetweenLosses, setWoundsBleeding } from "./bleeding";
import { healWound, loseLife } from "./damage";
import { describeWound, penaltyTerms, SEVERITIES, type Severity } from "./penalty";

const wound = defineMark("wound", {
  severity: v.picklist(SEVERITIES),
  /** The PdV that it has cost, bleeding included. Healing gives them back. */
  lost: v.number(),
  bleeding: v.boolean(),
  /** The time, on the mark's own clock, from which its bleeding is counted. */
  since: v.number(),
  /** Whoever dealt it. */
  culprit: v.optional(v.string()),
});
/** The patient failed a check to wake up, and first aid allows no other before `until`. */
const stupor = defineMark("stupor", { until: v.number() });
/** Knocked out, even with PdG left. */
const ko = defineMark("ko", {});
/** Dead, even with PdV left. */
const dead = defineMark("dead", {});

declare module "../character" {
  interface CdgMarks {
    wounds: typeof wound | typeof stupor | typeof ko | typeof dead;
  }
}

const woundsOf = (character: CdgCharacter, severity: Severity) =>
  marksOf(character, "wound").filter((each) => each.severity === severity);

/** Toggling the icon on deals the smallest wound of that severity, and toggling it off heals all such wounds. */
const woundStatus = (id: Severity, gravity: number) =>
  ({
    id,
    tone: "bad",
    gravity,
    isActive: (_state, character) => woundsOf(character, id).length > 0,
    label: (state, character) => woundsOf(character, id).map((each) => describeWound(state, character, each)),
    start: (play, who) => loseLife(play, who, id === "light" ? 1 : play.settings[`${id}From`]),
    end: (play, who) => woundsOf(play.get(who), id).forEach((each) => healWound(play, who, each)),
  }) satisfies CdgStatus;

CONDITIONS.define(wound, {
  seenBy: "everyone",
  copied: { without: "culprit" },
  isOwed: true,
  countsTime: (character, { bleeding }) => bleeding && !isDead(character),
  modifiers: (state, character, number) => (isTagged(number, "attempt") ? penaltyTerms(state, character) : []),
  statuses: [
    woundStatus("light", 1),
    woundStatus("serious", 2),
    woundStatus("critical", 4),
    {
      id: "bleeding",
      tone: "bad",
      isActive: (_state, character) => bleedingWounds(character).length > 0,
      label: (state, character) =>
        bleedingWounds(character).map((each) => {
          const [rounds, amount] = [roundsBetweenLosses(state, each), state.settings.bleedAmount];
          return i18n(rounds === 1 ? "cdg.wound.eachRound" : "cdg.wound.everyRounds", { amount, rounds });
        }),
      start(play, who) {
        setWoundsBleeding(play, who, true);
        if (!bleedingWounds(play.get(who)).length) impossible("cdg.refused.cannotBleed", { who: { who } });
      },
      end: (play, who) => setWoundsBleeding(play, who, false),
    },
  ],
});

/** Ending it leaves the character with at least one point in `field`. */
const getUp = (kind: "ko" | "dead", field: "life" | "blows") => (play: CdgPlay, who: Id) => {
  play.clear(who, kind);
  if (play.get(who)[field] <= 0) play.add({ who, field }, 1 - play.get(who)[field]);
};

CONDITIONS.define(stupor, { seenBy: "everyone", copied: true, endsWith: ["rest"] });

CONDITIONS.define(ko, {
  seenBy: "everyone",
  copied: true,
  endsWith: ["rest"],
  statuses: [
    {
      id: "ko",
      tone: "bad",
      gravity: 3,
      ofStages: true,
      isActive: (_state, each) => isKo(each),
      end: getUp("ko", "blows"),
    },
  ],
});

CONDITIONS.define(dead, {
  seenBy: "everyone",
  copied: true,
  statuses: [
    {
      id: "dead",
      tone: "bad",
      gravity: 5,
      defeated: true,
      ofStages: true,
      hidesOthers: true,
      isActive: (_state, character) => isDead(character),
      start(play, who) {
        play.mark(who, { kind: "dead" });
        recordDeath(play, who);
      },
      end: getUp("dead", "life"),
    },
  ],
});
