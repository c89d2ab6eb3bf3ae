import { oneOrMany, text } from "../../engine/intent";
import { isKnown } from "../../knowledge/who-is-there";
import { type Id, marksOf } from "../../state/state";
import type { DisplayText } from "../../state/text";
import { isDown } from "../character/vitals";
import { type CdgPlay, type CdgState, CONDITIONS } from "../define";
import { AUTOMATIC_EVENTS, type AutomaticEvent } from "./triggers";

/** The schema of a list of marks. An intent names those that the GM saw, so that it never includes a later one. */
export const markIds = oneOrMany(text);

export const namesOf = (ids: readonly Id[]): DisplayText => ({ list: ids.map((who) => ({ who })) });

/** Those who are due a check for one event. `due` has the id of each one's mark. */
export interface DueGroup {
  event: AutomaticEvent;
  who: Id[];
  due: string[];
  /** Somebody who is still unknown, and whom these checks would give away. They wait until the cause is known. */
  cause?: Id;
}

/** The checks that are due, by event. Somebody who is due the same check twice is in two groups. */
export function dueGroups(state: CdgState, only?: readonly string[]): DueGroup[] {
  const wanted = only && new Set(only);
  const byEvent = new Map<AutomaticEvent, DueGroup[]>(AUTOMATIC_EVENTS.map((event) => [event, []]));
  for (const character of state.everyone()) {
    for (const { id, event, cause: victim = "" } of isDown(character) ? [] : marksOf(character, "due")) {
      const found = state.find(victim);
      const cause = found && !isKnown(state, found) ? victim : undefined;
      const groups = byEvent.get(event);
      if (!groups || wanted?.has(id) === false) continue;
      const group = groups.find((each) => each.cause === cause && each.who.at(-1) !== character.id);
      group?.who.push(character.id);
      group?.due.push(id);
      if (!group) groups.push({ event, who: [character.id], due: [id], cause });
    }
  }
  return [...byEvent.values()].flat();
}

/** Those of the named marks that are still waiting for the GM's decision. */
export function pendingMarks(state: CdgState, ids: readonly string[]): { who: Id; id: string }[] {
  const wanted = new Set(ids);
  return (ids.length ? state.everyone() : []).flatMap(({ id: who, marks }) =>
    marks.filter((mark) => wanted.has(mark.id) && CONDITIONS.of(mark)?.seenBy === "gm").map(({ id }) => ({ who, id })),
  );
}

/** Removes marks on which the GM has decided. */
export function clearPendingMarks(play: CdgPlay, ids: readonly string[]): void {
  for (const { who, id } of pendingMarks(play, ids)) play.unmark(who, id);
}
