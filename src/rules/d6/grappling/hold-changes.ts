import type { RuleSource } from "../../state/settings";
import { type Id, marksOf } from "../../state/state";
import { isHelpless } from "../defence/defence";
import type { D6Play } from "../define";
import { woundLevel } from "../wounds/wounds";
import { type GripMark, gripMarksOf, gripOf, type Hold, holdBetween, holdsBy, holdsOn } from "./holds";
import { GRAPPLING_RULING, noteOutcome, type Pair, pairParams } from "./text";

/** A hold's two sides, with the holder as `by`. */
export const pairOf = ({ holder, held }: Hold): Pair => ({ by: holder, at: held });

/** Grappling: removes a hold and its grips, with no note on the card. */
export function removeHold(play: D6Play, { holder, mark, grips }: Hold): void {
  for (const { id } of [...grips, mark]) play.unmark(holder, id);
}

/** Removes a hold, and says so on the card with the note of that key. */
export function endHold(play: D6Play, hold: Hold, note = "free", source?: RuleSource): void {
  removeHold(play, hold);
  noteOutcome(play, note, pairOf(hold), { tone: "good", source });
}

/** Refuses a manoeuvre that needs a hold on the body, if there is none. */
export function requireHold(play: D6Play, pair: Pair): void {
  const hold = holdBetween(play, pair.by, pair.at);
  if (!hold) play.lacks("d6.grappling.refused.noHold", pairParams(pair));
  else if (hold.mark.thing) play.lacks("d6.grappling.refused.onlyThing", pairParams(pair));
}

/** One character has one hold on another: a different one replaces it. Returns its mark's id. */
export function takeHold(play: D6Play, { by, at }: Pair, thing?: string): string {
  const old = holdBetween(play, by, at);
  if (old && old.mark.thing === thing) return old.mark.id;
  if (old) removeHold(play, old);
  return play.mark(by, { kind: "hold", at, ...(thing && { thing }) });
}

/** A grip's kind and its own fields, without those that tie it to a hold. */
type NewGrip<M = GripMark> = M extends unknown ? Omit<M, "id" | "at" | "hold"> : never;

/** Puts a grip on the hold, in place of any of its kind, and takes the hold if there was none. */
export function addGrip(play: D6Play, pair: Pair, grip: NewGrip): void {
  const hold = takeHold(play, pair);
  const old = gripOf(holdBetween(play, pair.by, pair.at), grip.kind);
  if (old) play.unmark(pair.by, old.id);
  play.mark(pair.by, { ...grip, at: pair.at, hold });
}

/** Ends a hold that can't go on, though nobody chose to end it. */
function expireHold(play: D6Play, hold: Hold, note: string): void {
  endHold(play, hold, note, GRAPPLING_RULING);
}

/** Taking back a card alone can leave a grip without its hold. */
function removeOrphanedMarks(play: D6Play, who: Id): void {
  const current = holdsBy(play, who).filter(({ held, mark }) => holdBetween(play, who, held)?.mark === mark);
  const kept = new Set(current.flatMap(({ mark, grips }) => [mark, ...grips]));
  const character = play.get(who);
  for (const mark of [...gripMarksOf(character), ...marksOf(character, "hold")]) {
    if (!kept.has(mark)) play.unmark(who, mark.id);
  }
}

/**
 * Grappling: a helpless holder lets go, and a hold on the dead ends. Those who are held are checked too, since a pin
 * makes its victim helpless.
 */
export function cleanUpHolds(play: D6Play): void {
  const involved = play
    .touched()
    .flatMap(({ id }) => [
      ...holdsBy(play, id).map(({ held }) => held),
      id,
      ...play.marksOn(id).map(({ owner }) => owner.id),
    ]);
  for (const who of new Set(involved)) {
    removeOrphanedMarks(play, who);
    const holds = holdsBy(play, who);
    if (holds.length && isHelpless(play, play.get(who))) for (const hold of holds) expireHold(play, hold, "helpless");
    for (const hold of holdsBy(play, who))
      if (woundLevel(play.get(hold.held)) === "dead") expireHold(play, hold, "dead");
  }
}

/** Grappling: a hold ends when either side leaves the combat. They may have been deleted. */
export function endHoldsOnLeaving(play: D6Play, who: Id): void {
  for (const hold of [...holdsBy(play, who), ...holdsOn(play, who)]) expireHold(play, hold, "free");
}
