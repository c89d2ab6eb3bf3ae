import { sweepToken } from "../../core/editor";
import type { PastExchange } from "../../core/history";
import type { RuleSource } from "../../core/settings";
import { marksOf, type Id } from "../../core/state";
import { isHelpless } from "../defence";
import type { D6Play } from "../game";
import type { GripMark, HoldMark } from "../marks";
import { woundLevel } from "../wounds";
import { gripMarks, gripOf, holdBetween, holdsBy, holdsOn, type Hold } from "./holds";
import { namesOf, tell, type Pair } from "./words";

/** Names the removal of what ended by itself, on which undo lets nothing rest. */
const LAPSE = "holds";

export const RULING: RuleSource = { rule: "grappling", origin: "ruling" };

export const pairOf = ({ holder, held }: Hold): Pair => ({ by: holder, at: held });

/** Grappling: all that rode on a hold ends with it. */
export function dropHold(play: D6Play, { holder, mark, grips }: Hold, lapse?: string): void {
  for (const { id } of [...grips, mark]) play.unmark(holder, id, lapse);
}

export function endHold(play: D6Play, hold: Hold, note = "free", source?: RuleSource): void {
  dropHold(play, hold);
  tell(play, note, pairOf(hold), { tone: "good", source });
}

/** Refuses a manoeuvre that needs a hold on the body, if there is none. */
export function requireHold(play: D6Play, pair: Pair): void {
  const hold = holdBetween(play, pair.by, pair.at);
  if (!hold) play.forbid("d6.grappling.refused.noHold", namesOf(pair));
  else if (hold.mark.thing) play.forbid("d6.grappling.refused.onlyThing", namesOf(pair));
  if (hold) play.dependOn(hold.mark);
}

/** One character has one hold on another: a different one replaces it. Returns its mark's id. */
export function takeHold(play: D6Play, { by, at }: Pair, thing?: string): string {
  const old = holdBetween(play, by, at);
  if (old && old.mark.thing === thing) {
    play.dependOn(old.mark);
    return old.mark.id;
  }
  if (old) dropHold(play, old);
  return play.mark(by, { kind: "hold", at, ...(thing && { thing }) });
}

/** A grip's kind and its own fields, without those that tie it to a hold. */
type NewGrip<M = GripMark> = M extends unknown ? Omit<M, "id" | "at" | "hold"> : never;

/** Puts a grip on the hold, in place of any of its kind, and takes the hold if there was none. */
export function tighten(play: D6Play, pair: Pair, grip: NewGrip): void {
  const hold = takeHold(play, pair);
  const old = gripOf(holdBetween(play, pair.by, pair.at), grip.kind);
  if (old) play.unmark(pair.by, old.id);
  play.mark(pair.by, { ...grip, at: pair.at, hold });
}

function lapse(play: D6Play, hold: Hold, note: string): void {
  dropHold(play, hold, LAPSE);
  tell(play, note, pairOf(hold), { tone: "good", source: RULING });
}

/** Undo can leave a grip without its hold, or bring back a hold that has been taken again since. */
function clearRemains(play: D6Play, who: Id): void {
  const standing = holdsBy(play, who).filter(({ held, mark }) => holdBetween(play, who, held)?.mark === mark);
  const kept = new Set(standing.flatMap(({ mark, grips }) => [mark, ...grips]));
  const character = play.get(who);
  for (const mark of [...gripMarks(character), ...marksOf(character, "hold")]) {
    if (!kept.has(mark)) play.unmark(who, mark.id, LAPSE);
  }
}

/** Grappling: a holder who is helpless lets go, and a hold on the dead ends. A pin leaves its victim so, who is therefore looked at too. */
export function settleHolds(play: D6Play): void {
  const tied = play
    .touched()
    .flatMap(({ id }) => [
      ...holdsBy(play, id).map(({ held }) => held),
      id,
      ...play.marksOn(id).map(({ owner }) => owner.id),
    ]);
  for (const who of new Set(tied)) {
    clearRemains(play, who);
    const holds = holdsBy(play, who);
    if (holds.length && isHelpless(play, play.get(who))) for (const hold of holds) lapse(play, hold, "helpless");
    for (const hold of holdsBy(play, who)) if (woundLevel(play.get(hold.held)) === "dead") lapse(play, hold, "dead");
  }
}

/** Grappling: a hold that comes late ends as it would have, if either side has left the combat since. */
export function catchUpHold(play: D6Play, who: Id, mark: HoldMark, { uses }: PastExchange): void {
  const hold = holdsBy(play, who).find((each) => each.mark.id === mark.id);
  if (hold && [who, mark.at].some((side) => uses.includes(sweepToken(side, LAPSE)))) lapse(play, hold, "free");
}

/** Grappling: a hold ends when either side leaves the combat. They may no longer exist. */
export function leaveHolds(play: D6Play, who: Id): void {
  play.uses.add(sweepToken(who, LAPSE));
  for (const hold of [...holdsBy(play, who), ...holdsOn(play, who)]) lapse(play, hold, "free");
  const character = play.find(who);
  for (const { id } of character ? marksOf(character, "hasCrushed") : []) play.unmark(who, id, LAPSE);
}
