import { CAUSED_PREFIX, sweepToken } from "../core/editor";
import type { PastExchange } from "../core/history";
import { marksOf, type Id } from "../core/state";
import { isLive, markClockChange, secondsPassedFor } from "../core/time";
import { isDead } from "./character/vitals";
import type { CdgPlay } from "./game";
import type { CdgMark } from "./marks";
import { FIGHT_OVER_SWEEP, renewEffect, trimEffect } from "./morale/effects";
import { bleed, BLEEDING_STOPPED_SWEEP, countFirstRound } from "./wounds/bleeding";

const isCausedByDeath = (mark: CdgMark) =>
  mark.kind === "vacancy" || (mark.kind === "due" && ["commanderDead", "keyCharacterDead"].includes(mark.event));

/**
 * Applies one later exchange to a mark that was made late: a wound bleeds for the time that passed, and an effect is
 * renewed or trimmed as it would have been.
 */
export function catchUp(play: CdgPlay, who: Id, mark: CdgMark, { changes, uses }: PastExchange): void {
  const ranSweep = (sweep: string) => uses.includes(sweepToken(who, sweep));
  const startsCombat = changes.some(
    (change) => change.op === "round" && !change.from && change.to?.entries.some((entry) => entry.who === who),
  );
  if (mark.kind === "wound" && mark.bleeding) {
    if (startsCombat) countFirstRound(play, who, mark.id);
    bleed(play, who, startsCombat ? play.settings.roundSeconds : secondsPassedFor(changes, who), mark.id);
    if (ranSweep(BLEEDING_STOPPED_SWEEP)) play.set({ who, mark: mark.id, field: "bleeding" }, false);
  } else if ((mark.kind === "shaken" || mark.kind === "heartened") && isLive(play, mark)) {
    if (startsCombat) renewEffect(play, who, mark);
    if (ranSweep(FIGHT_OVER_SWEEP)) trimEffect(play, who, mark);
  } else if (isCausedByDeath(mark)) {
    // Somebody who has died since, of something else, does not die twice.
    if (uses.some((use) => use.startsWith(CAUSED_PREFIX) && play.uses.has(use))) play.unmark(who, mark.id, "stale");
  } else if (mark.kind === "collapse" && ranSweep("gain")) play.unmark(who, mark.id, "gain");
}

/**
 * Applies one later exchange to a wound whose bleeding was changed late. If it had stopped, what it bled in that
 * exchange is given back. If it had not stopped after all, it bleeds now.
 */
export function catchUpAltered(play: CdgPlay, who: Id, mark: string, later: PastExchange): void {
  const character = play.get(who);
  const wound = marksOf(character, "wound").find(({ id }) => id === mark);
  if (!wound || isDead(character)) return;
  const own = later.changes.flatMap((change) => (change.op === "add" && change.mark === mark ? change : []));
  if (wound.bleeding) {
    if (own.reduce((sum, { by, ticks }) => sum + (ticks ? by : 0), 0)) return;
    const seconds = secondsPassedFor(later.changes, who);
    if (seconds) play.change(markClockChange(who, wound.id, seconds));
    return catchUp(play, who, wound, later);
  }
  for (const change of own.toReversed()) {
    play.change({ ...change, by: -change.by });
    if (change.field === "lost") play.add({ who, field: "life" }, change.by, { min: 0, max: character.maxLife });
  }
}
