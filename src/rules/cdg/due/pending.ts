import { oneOrMany, text } from "../../core/intent";
import { marksOf, type Id } from "../../core/state";
import type { DisplayText } from "../../core/text";
import type { CdgPlay, CdgState } from "../game";
import { isDown } from "../vitals";
import { NOTICED, type Noticed } from "./marks";

/** An intent names the marks that the GM saw, so that it never takes in one that came later. */
export const markIds = oneOrMany(text);

export const namesOf = (ids: readonly Id[]): DisplayText => ({ list: ids.map((who) => ({ who })) });

export interface DueGroup {
  event: Noticed;
  who: Id[];
  due: string[];
}

/** The checks that are due, by event. Somebody who is due the same check twice is in two groups. */
export function dueGroups(state: CdgState, only?: readonly string[]): DueGroup[] {
  const wanted = only && new Set(only);
  const byEvent = new Map<Noticed, DueGroup[]>(NOTICED.map((event) => [event, []]));
  for (const character of state.everyone()) {
    for (const { id, event } of isDown(character) ? [] : marksOf(character, "due")) {
      const groups = byEvent.get(event);
      if (!groups || wanted?.has(id) === false) continue;
      const group = groups.find(({ who }) => who.at(-1) !== character.id);
      group?.who.push(character.id);
      group?.due.push(id);
      if (!group) groups.push({ event, who: [character.id], due: [id] });
    }
  }
  return [...byEvent.values()].flat();
}

const AWAITING = ["due", "vacancy", "leaderless"];

/** Those of the named marks that still await the GM. */
export function awaiting(state: CdgState, ids: readonly string[]): { who: Id; id: string }[] {
  const wanted = new Set(ids);
  return (ids.length ? state.everyone() : []).flatMap(({ id: who, marks }) =>
    marks.filter(({ id, kind }) => wanted.has(id) && AWAITING.includes(kind)).map(({ id }) => ({ who, id })),
  );
}

/** Removes marks that awaited the GM. Acting on them rests on what caused them, and dismissing them does not. */
export function answerNotice(play: CdgPlay, ids: readonly string[], { dismissed = false } = {}): void {
  for (const { who, id } of awaiting(play, ids)) play.unmark(who, id, dismissed ? "answered" : undefined);
}
