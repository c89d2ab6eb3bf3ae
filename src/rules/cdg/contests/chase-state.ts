import { marksOf, type Id } from "../../core/state";
import { i18n } from "../../core/text";
import type { TrackLine } from "../../core/trace";
import type { CdgCharacter } from "../character";
import { cdgIntent, type CdgPlay } from "../game";
import { DISTANCES, type ChaseMark, type Distance } from "./marks";

/** A long chase shows only its latest rounds. */
const MAX_DRAWN = 10;

export const distanceName = (distance: Distance) => i18n(`cdg.contests.distance.${distance}`);

/** The chase of this quarry that is still going on. */
export function ongoingChase(pursuer: CdgCharacter | undefined, at: Id | undefined): ChaseMark | undefined {
  const latest = pursuer && marksOf(pursuer, "chase").findLast((mark) => mark.at === at);
  return latest?.over ? undefined : latest;
}

/** Stores a chase's new state, in place of the one that it follows and of any older chase of that quarry. */
export function recordChase(play: CdgPlay, by: Id, chase: Omit<ChaseMark, "id">, follows?: ChaseMark): string {
  if (follows) play.unmark(by, follows.id);
  play.sweep(by, `chase|${chase.at}`, (mark) => mark.kind === "chase" && mark.at === chase.at);
  return play.mark(by, chase);
}

/** The card's drawing of the distance in each round. */
export function trackLineOf(by: Id, { at, before, distance }: Omit<ChaseMark, "id">): TrackLine {
  const rows = [...before, distance].map((each, round) => ({
    label: round || i18n("cdg.contests.start"),
    stop: DISTANCES.indexOf(each),
  }));
  return {
    type: "track",
    title: i18n("cdg.contests.track"),
    from: { label: { who: by }, icon: "truck-pickup" },
    to: { label: { who: at }, icon: "car-side" },
    stops: DISTANCES.map(distanceName),
    rows: rows.slice(-MAX_DRAWN),
  };
}

/** Adds a button that opens the GM's `hurt` dialog, since the GM decides what an accident does. */
export function addAccidentButton(play: CdgPlay, who: Id, by?: Id): void {
  const label = i18n("cdg.contests.accidentOf", { who: { who } });
  play.trace.push({ type: "offer", who, label, intent: cdgIntent({ do: "hurt", at: who, ...(by && { by }) }) });
}
