import type { Answer, Need } from "../engine/answers";
import { isCharacterChange, isCombatChange, type Change } from "../engine/changes";
import type { Intent } from "../engine/intent";
import type { Ruleset } from "../engine/ruleset";
import type { State } from "../state/state";
import type { Line } from "../engine/trace";
import type { Moment } from "./moment";

/** An exchange as it is about to be played. */
export interface Declared {
  id: string;
  /** The id of its combat, or blank. */
  combat: string;
  intent: Intent;
  answers: readonly Answer[];
  /** If its rolls are secret, the `veil` of the marks that hold their totals. */
  veil?: string;
}

/** A card that is part of history: it has been declared and not undone, and is applied as far as it has got. */
export interface PlayedCard extends Declared {
  /** When it was declared, among all cards. */
  stamp: number;
  needs: readonly Need[];
  trace: readonly Line[];
  changes: readonly Change[];
  moment: Moment;
  /** It can't be played as things now stand, and so changes nothing. */
  isVoid?: boolean;
}

/** The present, and the cards that led to it. */
export interface Log {
  readonly ruleset: Ruleset;
  stateIn(combat: string): State;
  /** The cards from this stamp on, oldest first. */
  since(stamp: number): readonly PlayedCard[];
  /** The stamp of the latest gap in what is known of a character or a combat, or 0. A deleted card leaves one. */
  lastGap(id: string): number;
}

/** The characters and combats in whose history there is a gap, if a card with these changes is deleted. */
export function gapsLeftBy(changes: readonly Change[]): string[] {
  const ids = changes.flatMap((change) => {
    if (isCharacterChange(change) || "who" in change) return change.who;
    return isCombatChange(change) ? change.combat : (change.lived ?? []);
  });
  return [...new Set(ids)];
}
