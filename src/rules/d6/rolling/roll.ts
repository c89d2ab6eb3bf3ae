import { applyScalings, type Scaling, type Terms, valueOf } from "../../dice/sum";
import type { PlannedNumber } from "../../engine/action";
import type { RollLine } from "../../engine/trace";
import { spendHelpWithTask } from "../../shared/help";
import type { Id } from "../../state/state";
import { type DisplayText, i18n, type I18nText, secretWord } from "../../state/text";
import type { D6Play } from "../define";
import { spareOf, spendPoints } from "./points";
import type { PlannedRoll } from "./pool";
import { rollPool } from "./wild-die";

/** What points would be spent for: the total that succeeds, or `any` when a higher total is always better. */
type PointsGoal = number | "any";

function promptFor(play: D6Play, { who, title }: PlannedRoll, total: number, goal?: PointsGoal): I18nText | undefined {
  const params = { who: { who }, roll: title, total, points: spareOf(play, who, "points") };
  if (goal === "any") return i18n("d6.ask.pointsToRaise", params);
  return goal !== undefined && total < goal
    ? i18n("d6.ask.points", { ...params, short: secretWord("total", who, goal - total) })
    : undefined;
}

/** Rolling, steps 4 and 5: rolls the dice now. `finish` then offers points, and scales the total. */
export function startRoll(
  play: D6Play,
  roll: PlannedRoll,
  inForce = false,
): { line: RollLine; finish: (goal?: PointsGoal) => RollLine } {
  const { who } = roll;
  // The plan saw the point, but another roll of this exchange may have taken it since.
  if (roll.cojones && !play.add({ who, field: "cojones" }, -1) && !play.intent.force) {
    play.lacks("d6.refused.noCojones", { who: { who } });
  }
  spendHelpWithTask(play, who, roll.tasks);
  const thrown = rollPool(play, roll);
  const termsWith = (points: Terms) => applyScalings([...thrown.terms, ...points], roll.onTotal);
  const line: RollLine = { ...thrown.line, total: play.total(roll, termsWith([])) };
  if (roll.cojones) line.tags = [i18n("d6.term.cojones"), ...(line.tags ?? [])];
  // The line goes on the card first, since points are chosen with the dice in sight.
  play.trace.push(line);
  const overridden = line.total.value !== valueOf(termsWith([]));
  const finish = (goal?: PointsGoal) => {
    const prompt = overridden ? undefined : promptFor(play, roll, line.total.value, goal);
    const points = spendPoints(play, roll, prompt, inForce);
    line.total = play.total(roll, termsWith(points));
    return line;
  };
  return { line, finish };
}

/** Rolls, and offers points if the total falls short of `goal`. Returns the card's line. */
export const makeRoll = (play: D6Play, roll: PlannedRoll, goal?: PointsGoal) => startRoll(play, roll).finish(goal);

/**
 * Rolling: a defence, covering fire or help counts from its roll. `takeEffect` gets the line even while the question of
 * points is open, and gets the raised total once they are spent.
 */
export function rollInForce(
  play: D6Play,
  roll: PlannedRoll,
  takeEffect: (line: RollLine) => void,
  goal: PointsGoal = "any",
): RollLine {
  const { line, finish } = startRoll(play, roll, true);
  try {
    return finish(goal);
  } finally {
    takeEffect(line);
  }
}

/** Rolls damage or resistance, which have the wild die but no conditions. Returns the card's line. */
export function makePlainRoll(
  play: D6Play,
  pool: PlannedNumber,
  by?: Id,
  onTotal: readonly Scaling[] = [],
  tags: readonly DisplayText[] = [],
): RollLine {
  const thrown = rollPool(play, { ...pool, amount: true }, by);
  const total = play.total(pool, applyScalings(thrown.terms, onTotal));
  const line = { ...thrown.line, total, tags: [...(thrown.line.tags ?? []), ...tags] };
  play.trace.push(line);
  return line;
}
