import type { MoraleStep, Soldier } from "../../shared/morale-board";
import { marksOf, type Id, type Settings } from "../../state/state";
import type { CdgPlay } from "../define";
import type { CdgCharacter } from "../character";
import { nameOfEvent, type MoraleEvent } from "./events";
import { clampMorale } from "./index";

/** Each soldier inherits the superior's changes, so without a limit a long chain would cost its square. */
const MAX_STEPS = 24;

/**
 * Adds the gains and losses that the board no longer shows to one of each, so that a sheet doesn't grow for ever. A long
 * list is worked off a few at a time, to keep the card small.
 */
export function joinOldMorale(play: CdgPlay, who: Id): void {
  const old = marksOf(play.get(who), "morale").slice(0, -MAX_STEPS);
  for (const [first, ...rest] of [old.filter(({ amount }) => amount > 0), old.filter(({ amount }) => amount < 0)]) {
    for (const { id, amount } of rest.slice(0, 2)) {
      play.unmark(who, id);
      play.add({ who, mark: first?.id ?? "", field: "amount" }, amount, {});
    }
  }
}

interface TimelineStep extends Omit<MoraleStep, "event"> {
  mark: MoraleEvent & { time: number };
}

/** A soldier's latest changes of morale, and the morale before them. */
export interface MoraleTimeline {
  from: number;
  steps: readonly TimelineStep[];
}

/** Merges a soldier's own gains and losses, in order of time, with the timeline of their present superior. */
export function timelineOf(settings: Settings, character: CdgCharacter, above?: MoraleTimeline): MoraleTimeline {
  const { id, command } = character;
  const pending = marksOf(character, "morale").reverse();
  const moments: TimelineStep[] = [];
  let [superior, own] = [above?.from, 0];
  const morale = () =>
    clampMorale(settings, own + (superior === undefined ? command : Math.floor((command + superior) / 2)));
  const from = morale();

  function record(mark: TimelineStep["mark"], of: TimelineStep["of"]) {
    moments.push({ mark, of, value: morale(), change: morale() - (moments.at(-1)?.value ?? from) });
  }

  function recordOwnWhile(comesNext: (mark: TimelineStep["mark"]) => boolean) {
    for (let mark = pending.at(-1); mark && comesNext(mark); mark = pending.at(-1)) {
      own += mark.amount;
      record(mark, id);
      pending.pop();
    }
  }

  for (const { mark, of, value } of above?.steps ?? []) {
    recordOwnWhile(({ time }) => time < mark.time);
    superior = value;
    record(mark, of);
    // The clock may stand still for many checks. Those of one event belong together.
    recordOwnWhile(({ time, event, label }) => time === mark.time && event === mark.event && label === mark.label);
  }
  recordOwnWhile(() => true);
  return { from: moments.at(-MAX_STEPS - 1)?.value ?? from, steps: moments.slice(-MAX_STEPS) };
}

/** The timeline as the board draws it, without the steps that changed nothing. */
export const boardMoraleHistory = ({ from, steps: moments }: MoraleTimeline): Soldier["history"] => ({
  from,
  steps: moments.flatMap(({ mark, ...step }) => (step.change ? { ...step, event: nameOfEvent(mark) } : [])),
});
