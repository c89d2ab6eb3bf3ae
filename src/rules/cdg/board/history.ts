import type { MoraleStep, Soldier } from "../../core/board";
import { marksOf, type Settings } from "../../core/state";
import type { CdgCharacter } from "../character";
import { nameOfEvent, type MoraleEvent } from "../events";
import { withinBounds } from "../morale";

/** Each soldier inherits the superior's changes, so without a limit a long chain would cost its square. */
const MOST_STEPS = 24;

interface Moment extends Omit<MoraleStep, "event"> {
  mark: MoraleEvent & { time: number };
}

export interface Trail {
  from: number;
  moments: readonly Moment[];
}

/** Replays a soldier's gains and losses among those of the present chain of command above them. */
export function trailOf(settings: Settings, character: CdgCharacter, above?: Trail): Trail {
  const { id, command } = character;
  const pending = marksOf(character, "morale").reverse();
  const moments: Moment[] = [];
  let [superior, own] = [above?.from, 0];
  const morale = () =>
    withinBounds(settings, own + (superior === undefined ? command : Math.floor((command + superior) / 2)));
  const from = morale();

  function record(mark: Moment["mark"], of: Moment["of"]) {
    moments.push({ mark, of, value: morale(), change: morale() - (moments.at(-1)?.value ?? from) });
  }

  function takeOwnWhile(isDue: (mark: Moment["mark"]) => boolean) {
    for (let mark = pending.at(-1); mark && isDue(mark); mark = pending.at(-1)) {
      own += mark.amount;
      record(mark, id);
      pending.pop();
    }
  }

  for (const { mark, of, value } of above?.moments ?? []) {
    takeOwnWhile(({ time }) => time < mark.time);
    superior = value;
    record(mark, of);
    // The clock may stand still for many checks. Those of one event belong together.
    takeOwnWhile(({ time, event, label }) => time === mark.time && event === mark.event && label === mark.label);
  }
  takeOwnWhile(() => true);
  return { from: moments.at(-MOST_STEPS - 1)?.value ?? from, moments: moments.slice(-MOST_STEPS) };
}

export const historyOf = ({ from, moments }: Trail): Soldier["history"] => ({
  from,
  steps: moments.flatMap(({ mark, ...step }) => (step.change ? { ...step, event: nameOfEvent(mark) } : [])),
});
