import * as v from "valibot";
import { defineMark } from "../../state/state";

/** The events for which the system itself proposes a morale check, gravest first. */
export const AUTOMATIC_EVENTS = [
  "commanderDead",
  "keyCharacterDead",
  "seriousWound",
  "comradeWounded",
  "lightWound",
  "discovered",
  "fumble",
  "lastRation",
  "woundHealed",
  "foodFound",
] as const;
export type AutomaticEvent = (typeof AUTOMATIC_EVENTS)[number];

/** A morale check that is waiting for the GM to send or dismiss it. */
export const dueMark = defineMark("due", {
  event: v.picklist(AUTOMATIC_EVENTS),
  /** Somebody hidden to whom it happened. The check is held back until they are revealed. */
  cause: v.optional(v.string()),
});

/** Records that a check of this mood was proposed in this round, whether or not the GM sent it. */
export const proposedMark = defineMark("proposed", { mood: v.string(), combat: v.string(), round: v.number() });

/** On a dead officer, until the GM names a successor or dismisses the proposal. */
export const vacancyMark = defineMark("vacancy", {});

/** On each subordinate of a deleted officer. It keeps what is needed to name a successor. */
export const leaderlessMark = defineMark("leaderless", {
  /** The deleted officer's id. */
  of: v.string(),
  name: v.string(),
  /** The deleted officer's own superior. */
  above: v.string(),
});
