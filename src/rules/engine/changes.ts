import type { Point } from "../map/geometry";
import type { Entry, Id, Item, Mark, Round } from "../state/state";

/** A field of a character, or of one of their items or marks. */
export interface FieldRef {
  who: Id;
  item?: string;
  mark?: string;
  field: string;
}

/** An item, by its owner and its id. */
export interface ItemRef {
  who: Id;
  item: string;
}

export interface Bounds {
  min?: number;
  max?: number;
}

export type Scalar = number | string | boolean | null;

/** Adds a mark to a character, or removes one. */
export interface MarkChange {
  op: "mark" | "unmark";
  who: Id;
  mark: Mark;
  /** Its place in the list, so that undo puts it back where it was. */
  index: number;
}

/** Adds to a number, or subtracts from it, within bounds. */
export interface AddChange extends FieldRef, Bounds {
  op: "add";
  by: number;
}

/** A change to one actor or its items. */
export type CharacterChange =
  | AddChange
  | ({ op: "set"; from: unknown; to: unknown } & FieldRef)
  | MarkChange
  // Moves their token, unless it is no longer at `from`.
  | { op: "place"; who: Id; from: Point; to: Point }
  | { op: "give" | "take"; who: Id; item: Item; index: number; was?: ItemRef };

/** A change to a combat: a new round, a character's entry in it, a slot spent or given back, or its light. */
export type CombatChange = { combat: string } & (
  | { op: "round"; from: Round | null; to: Round | null }
  | { op: "entry"; round: number; who: Id; from: Entry | null; to: Entry | null }
  | { op: "spend" | "refund"; round: number; who: Id; value: number }
  | { op: "light"; from: string; to: string }
);

/** Moves the world's clock. */
export interface TimeChange {
  op: "time";
  from: number;
  to: number;
  /** Those for whom the time passed. Without it, everybody. */
  lived?: readonly Id[];
}

/** Each change holds what is needed to take it back. */
export type Change = CharacterChange | CombatChange | TimeChange;

export const isCombatChange = (change: Change): change is CombatChange => "combat" in change;

export const isCharacterChange = (change: Change): change is CharacterChange =>
  change.op !== "time" && !isCombatChange(change);

/** The changes to each character. */
export function byCharacter(changes: readonly Change[]): Map<Id, CharacterChange[]> {
  const grouped = new Map<Id, CharacterChange[]>();
  for (const change of changes.filter(isCharacterChange))
    if (!grouped.get(change.who)?.push(change)) grouped.set(change.who, [change]);
  return grouped;
}

const OPPOSITE = { mark: "unmark", unmark: "mark", give: "take", take: "give", spend: "refund", refund: "spend" };

function inverseOf(change: Change): Change {
  if (change.op === "add") return { ...change, by: 0 - change.by };
  if ("to" in change) return { ...change, from: change.to, to: change.from } as Change;
  return { ...change, op: OPPOSITE[change.op] } as Change;
}

/** The changes that undo these. */
export const invert = (changes: readonly Change[]): Change[] => changes.map(inverseOf).reverse();
