import type { PlannedNumber } from "../../engine/action";
import { sameDice, type Dice } from "../../dice/dice";
import type { Id } from "../../state/state";
import type { Terms } from "../../dice/sum";
import { i18n, PIPS_IN_A_DIE } from "../../state/text";
import type { RollLine } from "../../engine/trace";
import { wholeDice } from "../character/code";
import type { D6Play } from "../define";
import { term } from "../settings";
import { afterStrike } from "./struck";

/** The dice of a code in pips. The first is the wild die, which explodes. */
export const diceOf = (pips: number): Dice => ({
  count: wholeDice(pips),
  sides: 6,
  plus: pips % PIPS_IN_A_DIE,
  exploding: 1,
});

/** A pool to roll. One that is only an `amount`, such as damage or initiative, attempts nothing that could go wrong. */
export type Pool = PlannedNumber & { amount?: boolean };

/** Rolling: one die is wild. Its first 1 is a complication, or by setting takes itself and the highest other away. */
export function rollPool(play: D6Play, pool: Pool, by?: Id): { line: Omit<RollLine, "total">; terms: Terms } {
  const { who, key, title, sum } = pool;
  const cancels = play.settings.wildOne === "cancel";
  const dice = diceOf(sum.value);
  if (cancels) dice.least = Math.max(0, dice.count - 2) + dice.plus;
  const { rolled, line } = play.roll({ who, key, title, dice, by });
  const isStruck = sum.terms.some(({ struck }) => struck !== undefined) && !sameDice(line.dice, dice);
  const struck = isStruck ? afterStrike(play, line, dice) : undefined;
  const [wild, ...others] = struck?.faces ?? (typeof line.shown === "number" ? [] : line.shown);
  const tags =
    wild === 1 && (cancels || !pool.amount) ? [i18n(cancels ? "d6.tag.cancelled" : "d6.tag.complication")] : [];
  return {
    line: { ...line, pool: sum, tags },
    terms: [
      term(play.settings, "rolled", rolled),
      struck?.change,
      wild === 1 && cancels && term(play.settings, "cancelled", -1 - Math.max(0, ...others)),
    ],
  };
}

/** Whether a roll's wild die came up 1. A roll that is known only by its total never did. */
export const showsWildOne = ({ shown }: RollLine) => typeof shown !== "number" && shown[0] === 1;
