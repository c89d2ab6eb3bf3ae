import { sweepToken } from "../core/editor";
import type { Past } from "../core/history";
import type { Id } from "../core/state";
import { isLive, secondsLived } from "../core/time";
import { FIGHT_OVER, renewEffect, trimEffect } from "./effects";
import type { CdgPlay } from "./game";
import type { CdgMark } from "./marks";
import { bleed, countOpening, STAUNCHED } from "./wounds/bleeding";

/** A wound that comes late bleeds for the time since, and an effect is timed as it would have been. */
export function catchUp(play: CdgPlay, who: Id, mark: CdgMark, { changes, uses }: Past): void {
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
  } else if (mark.kind === "collapse" && did("gain")) play.unmark(who, mark.id, "gain");
}
