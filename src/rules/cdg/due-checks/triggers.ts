import { marksOf, type Id } from "../../core/state";
import type { CdgPlay } from "../game";
import type { AutomaticEvent } from "./marks";

/**
 * The events of each exchange, with those whom they affect. `cleanUp` turns them into due checks only at its end,
 * because a later bullet may still knock somebody out.
 */
const eventsByPlay = new WeakMap<CdgPlay, Map<AutomaticEvent, Set<Id>>>();

/** Those whom this event has affected so far in the exchange. */
export const affectedByEvent = (play: CdgPlay, event: AutomaticEvent): Id[] => [
  ...(eventsByPlay.get(play)?.get(event) ?? []),
];

function recordEvent(play: CdgPlay, event: AutomaticEvent, who: readonly Id[]): void {
  const events = eventsByPlay.get(play) ?? new Map<AutomaticEvent, Set<Id>>();
  eventsByPlay.set(play, events.set(event, new Set([...affectedByEvent(play, event), ...who])));
}

function comradesOf(play: CdgPlay, who: Id): Id[] {
  const { side } = play.get(who);
  return side ? play.everyone().flatMap((each) => (each.side === side && each.id !== who ? each.id : [])) : [];
}

/** Calls for a morale check by the wounded and, unless the wound is light, by their comrades. */
export function recordWound(play: CdgPlay, who: Id, severity: "light" | "serious" | "critical"): void {
  if (severity === "light") return recordEvent(play, "lightWound", [who]);
  recordEvent(play, "seriousWound", [who]);
  recordEvent(play, "comradeWounded", comradesOf(play, who));
}

export const recordFumble = (play: CdgPlay, who: Id): void => recordEvent(play, "fumble", [who]);

export const recordHealing = (play: CdgPlay, who: Id): void => recordEvent(play, "woundHealed", [who]);

/** A character's death, as an event on which a later exchange can depend. */
export const deathEvent = (who: Id) => ({ id: `death|${who}` });

/**
 * Calls for the morale checks that follow a death, and marks an officer's place as vacant. A subordinate who wounded
 * the commander makes no check for their death.
 */
export function recordDeath(play: CdgPlay, who: Id): void {
  play.cause(deathEvent(who));
  const culprits = marksOf(play.get(who), "wound").map(({ culprit }) => culprit);
  const subordinates = play.everyone().flatMap(({ id, superior }) => (superior === who ? id : []));
  recordEvent(
    play,
    "commanderDead",
    subordinates.filter((id) => !culprits.includes(id)),
  );
  if (play.get(who).key) recordEvent(play, "keyCharacterDead", comradesOf(play, who));
  if (subordinates.length) play.mark(who, { kind: "vacancy" });
}
