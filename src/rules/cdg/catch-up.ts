import { CAUSED, sweepToken } from "../core/editor";
import type { PastExchange } from "../core/history";
import { marksOf, type Id } from "../core/state";
import { isLive, secondsLived, tick } from "../core/time";
import { FIGHT_OVER, renewEffect, trimEffect } from "./effects";
import type { CdgPlay } from "./game";
import type { CdgMark } from "./marks";
import { isDead } from "./vitals";
import { bleed, countOpening, STAUNCHED } from "./wounds/bleeding";

const followsDeath = (mark: CdgMark) =>
  mark.kind === "vacancy" || (mark.kind === "due" && ["commanderDead", "keyCharacterDead"].includes(mark.event));

/** A wound that comes late bleeds for the time since, and an effect is timed as it would have been. */
export function catchUp(play: CdgPlay, who: Id, mark: CdgMark, { changes, uses }: PastExchange): void {
  const did = (sweep: string) => uses.includes(sweepToken(who, sweep));
  const opening = changes.some(
    (change) => change.op === "round" && !change.from && change.to?.entries.some((entry) => entry.who === who),
  );
  if (mark.kind === "wound" && mark.bleeding) {
    if (opening) countOpening(play, who, mark.id);
    bleed(play, who, opening ? play.settings.roundSeconds : secondsLived(changes, who), mark.id);
    if (did(STAUNCHED)) play.set({ who, mark: mark.id, field: "bleeding" }, false);
  } else if ((mark.kind === "shaken" || mark.kind === "heartened") && isLive(play, mark)) {
    if (opening) renewEffect(play, who, mark);
    if (did(FIGHT_OVER)) trimEffect(play, who, mark);
  } else if (followsDeath(mark)) {
    // Somebody who has died since, of something else, does not die twice.
    if (uses.some((use) => use.startsWith(CAUSED) && play.uses.has(use))) play.unmark(who, mark.id, "stale");
  } else if (mark.kind === "collapse" && did("gain")) play.unmark(who, mark.id, "gain");
}

/** Bleeding that is stopped late gives back what it has bled since, and a wound that turns out to have gone on bleeds. */
export function catchUpAltered(play: CdgPlay, who: Id, mark: string, later: PastExchange): void {
  const character = play.get(who);
  const wound = marksOf(character, "wound").find(({ id }) => id === mark);
  if (!wound || isDead(character)) return;
  const own = later.changes.flatMap((change) => (change.op === "add" && change.mark === mark ? change : []));
  if (wound.bleeding) {
    if (own.reduce((sum, { by, ticks }) => sum + (ticks ? by : 0), 0)) return;
    const seconds = secondsLived(later.changes, who);
    if (seconds) play.change(tick(who, wound.id, seconds));
    return catchUp(play, who, wound, later);
  }
  for (const change of own.toReversed()) {
    play.change({ ...change, by: -change.by });
    if (change.field === "lost") play.add({ who, field: "life" }, change.by, { min: 0, max: character.maxLife });
  }
}
