import { valueAt } from "../engine/apply";
import type { Change, CharacterChange, ItemRef } from "../engine/changes";
import { amountSpent } from "../engine/replayed";
import { quantityOf } from "../state/items";
import type { Item, Mark, State } from "../state/state";
import { fieldChanges } from "./difference";

/** Typing again, in a changed past, what somebody typed on a sheet. */

const keyOf = ({ who, item }: ItemRef) => `${who}|${item}`;

/** An item that lies on the ground is kept in a mark on whoever dropped it. */
export const thingIn = (mark: Mark) =>
  "thing" in mark && typeof mark.thing === "object" ? (mark.thing as Item) : undefined;

/** Which items are one thing that has changed hands, since it gets a new id each time. */
export class Handovers {
  private readonly things = new Map<string, ItemRef[]>();

  learn(changes: readonly Change[]): void {
    for (const change of changes) {
      if (change.op !== "give" || !change.was) continue;
      const [now, all] = [
        { who: change.who, item: change.item.id },
        this.things.get(keyOf(change.was)) ?? [change.was],
      ];
      all.push(now);
      for (const each of [change.was, now]) this.things.set(keyOf(each), all);
    }
  }

  /** Where the thing is in this state: with somebody, or on the ground. */
  locate(state: State, ref: ItemRef) {
    for (const { who, item: id } of [ref, ...(this.things.get(keyOf(ref)) ?? []).toReversed()]) {
      const owner = state.find(who);
      const mark = owner?.marks.find((each) => thingIn(each)?.id === id);
      const item = owner?.items.find((each) => each.id === id) ?? (mark && thingIn(mark));
      if (owner && item) return { owner, item, mark: owner.items.includes(item) ? undefined : mark };
    }
    return undefined;
  }
}

/** An edit or a deletion of an item goes to wherever that item is now. */
function followItem(state: State, edit: CharacterChange, ref: ItemRef, handovers: Handovers): CharacterChange[] {
  const found = handovers.locate(state, ref);
  if (!found) return [];
  const { owner, item, mark } = found;
  const place = { who: owner.id, item: item.id };
  if (keyOf(place) === keyOf(ref) && !mark) return [edit];
  if (mark) {
    const onGround = { who: owner.id, index: owner.marks.indexOf(mark) };
    const changed = edit.op === "set" && { ...mark, thing: { ...item, [edit.field]: edit.to } };
    return [changed ? { op: "mark", ...onGround, mark: changed } : { op: "unmark", ...onGround, mark }];
  }
  // Part of a stack has gone back to the rest, so only the amount counts.
  const fewer = (by: number): CharacterChange[] => [{ op: "add", ...place, field: "quantity", by, min: 0 }];
  if (edit.op === "take")
    return (quantityOf(item) ?? 1) > (quantityOf(edit.item) ?? 1)
      ? fewer(-(quantityOf(edit.item) ?? 1))
      : [{ ...edit, who: owner.id, item }];
  if (edit.op !== "set") return [];
  return edit.field === "quantity" ? fewer(Number(edit.to) - Number(edit.from)) : [{ ...edit, ...place }];
}

/** How much of a field some changes pay out, whatever they gain. */
export const amountPaid = (changes: readonly Change[], { who, field }: { who: string; field: string }) =>
  amountSpent(
    changes.filter((change) => change.op === "add" && change.by < 0),
    who,
    field,
  );

/**
 * What an edit does in a changed past. A number stands as it was typed, but points that were spent late are still paid.
 * `paidLate` says how many more of them the cards before the edit now pay.
 */
export function retype(
  state: State,
  edit: CharacterChange,
  handovers: Handovers,
  paidLate: (edit: { who: string; field: string }) => number,
): CharacterChange[] {
  const { who } = edit;
  const item = edit.op === "take" ? edit.item.id : edit.op === "set" && edit.item;
  if (item) return followItem(state, edit, { who, item }, handovers);
  const character = state.find(who);
  if (!character) return [];
  if (edit.op === "place")
    return character.position ? [{ ...edit, from: [character.position.x, character.position.y] }] : [];
  if (edit.op !== "set" || paidLate(edit) <= 0) return [edit];
  const spentLate = Math.min(paidLate(edit), Math.max(0, Number(edit.from) - Number(valueAt(character, edit))));
  return [{ ...edit, to: Math.max(0, Number(edit.to) - spentLate) }];
}

/** What was done to a thing on the ground, as edits of the item, which in another past may never have been dropped. */
export function withThingsAsItems(edits: readonly CharacterChange[]): CharacterChange[] {
  const marks = edits.flatMap((edit) => (edit.op === "mark" || edit.op === "unmark" ? edit : []));
  return edits.flatMap((edit): CharacterChange | CharacterChange[] => {
    if (edit.op !== "mark" && edit.op !== "unmark") return edit;
    const [item, { who }, { id }] = [thingIn(edit.mark), edit, edit.mark];
    const twin = marks.find(({ op, mark }) => op !== edit.op && mark.id === id);
    if (!item || edit.op === "mark") return item && twin ? [] : edit;
    if (!twin) return { op: "take", who, item, index: 0 };
    return fieldChanges({ who, item: item.id }, item, thingIn(twin.mark) ?? item);
  });
}

/** An edit of a mark takes it off and puts it on again. One that was never made in this past stays off. */
export const withoutLostMarks = (state: State, edits: readonly CharacterChange[]) =>
  edits.filter((edit) => {
    if (edit.op !== "mark") return true;
    const isEdit = edits.some((each) => each.op === "unmark" && each.mark.id === edit.mark.id);
    return !isEdit || state.find(edit.who)?.marks.some(({ id }) => id === edit.mark.id);
  });
