import type { Need } from "./answers";
import type { Change } from "./changes";
import type { Id } from "../state/state";

/** What a pass knows of an exchange that has been played before, and of the cards that came after it. */
export interface Replayed {
  /** What it changed the last time. */
  changes: readonly Change[];
  /** What its card was asking. */
  asked: readonly Need[];
  /** The keys of the refusals that the GM overruled. */
  allowed: readonly string[];
  /** It spent one of its character's slots. */
  tookSlot: boolean;
  /** An earlier card has changed. Otherwise it is this one that is being answered or corrected. */
  pastChanged: boolean;
  /** It is being played in the present, since its own moment can't be rebuilt. */
  inPresent: boolean;
  isDeleted(who: Id): boolean;
  /** How many of a character's slots or points later cards have spent. */
  reserved(who: Id, what: string): number;
  /** Whether a character has taken another action since. */
  hasActedSince(who: Id): boolean;
  /** Whether a later card has ended the round that this one leaves under way. */
  roundIsOver(): boolean;
}

/** Stands for a character's slots, where a field such as `points` may stand. */
export const SLOTS = "slots";

/** How many of a character's slots, or how much of one of their fields, some changes spend. */
export function amountSpent(changes: readonly Change[], who: Id, what: string): number {
  let spent = 0;
  for (const change of changes) {
    if (change.op === "spend" && what === SLOTS && change.who === who) spent += 1;
    if (change.op === "add" && change.field === what && change.who === who && !change.item) spent -= change.by;
  }
  return spent;
}
