import type { PlannedNumber } from "../../core/action";
import { impossible } from "../../core/refusal";
import type { Id } from "../../core/state";
import { valueOf, type Terms } from "../../core/sum";
import { i18n, type I18nText } from "../../core/text";
import type { RollLine } from "../../core/trace";
import type { D6Play } from "../game";
import { pointsKey } from "./extras";
import { scaled, type Scaling } from "./modifiers";
import { spendPoints } from "./points";
import { choseCojones, type PlannedRoll } from "./pool";
import { throwPool } from "./wild-die";

/** Why points might be worth spending: the total that succeeds, or `any` when every point of it counts. */
type Stake = number | "any";

function promptFor(play: D6Play, { who, title }: PlannedRoll, total: number, stake?: Stake): I18nText | undefined {
  const params = { who: { who }, roll: title, total, points: play.get(who).points };
  if (stake === "any") return i18n("d6.ask.pointsToRaise", params);
  return stake !== undefined && total < stake ? i18n("d6.ask.points", { ...params, short: stake - total }) : undefined;
}

/** Rolling, steps 4 and 5: the dice now and, on `close`, points and then whatever scales the total. */
export function openRoll(play: D6Play, roll: PlannedRoll): { line: RollLine; close(stake?: Stake): RollLine } {
  const { who } = roll;
  // The plan saw the point, but another roll of this exchange may have taken it since.
  if (roll.cojones && !play.add({ who, field: "cojones" }, -1) && !play.intent.force) {
    play.forbid("d6.refused.noCojones", { who: { who } });
  }
  const thrown = throwPool(play, roll);
  const termsWith = (points: Terms) => scaled([...thrown.terms, ...points], roll.onTotal);
  const line: RollLine = { ...thrown.line, total: play.total(roll, termsWith([])) };
  if (roll.cojones) line.tags = [i18n("d6.term.cojones"), ...(line.tags ?? [])];
  // The line goes on the card first, since points are chosen with the dice in sight.
  play.trace.push(line);
  const overridden = line.total.value !== valueOf(termsWith([]));
  const close = (stake?: Stake) => {
    const points = spendPoints(play, roll, overridden ? undefined : promptFor(play, roll, line.total.value, stake));
    line.total = play.total(roll, termsWith(points));
    return line;
  };
  return { line, close };
}

/** A whole roll. Returns the card's line. */
export const makeRoll = (play: D6Play, roll: PlannedRoll, stake?: Stake) => openRoll(play, roll).close(stake);

/** Damage and resistance have the wild die, and none of the five steps. Returns the total. */
export function plainRoll(play: D6Play, pool: PlannedNumber, by?: Id, onTotal: readonly Scaling[] = []): number {
  if (choseCojones(play, pool) || play.chosen(pointsKey(pool))) impossible("d6.refused.nothingOnDamage");
  const { line, terms } = throwPool(play, pool, by);
  const total = play.total(pool, scaled(terms, onTotal));
  play.trace.push({ ...line, total });
  return total.value;
}
