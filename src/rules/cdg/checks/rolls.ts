import type { RollNeed } from "../../core/answers";
import { plainDice, type Dice } from "../../core/dice";
import type { Terms } from "../../core/sum";
import type { RollLine } from "../../core/trace";
import type { CdgPlay } from "../game";
import { term } from "../settings";

type Roll = Pick<RollNeed, "who" | "key" | "title"> & Partial<Pick<RollLine, "by" | "tags">>;

/** Rolls dice and puts the roll on the card. `result` includes `extraTerms`, and the GM's override if there is one. */
export function rollDice(
  play: CdgPlay,
  { who, key, title, by, tags }: Roll,
  dice: Dice,
  extraTerms?: (rolled: number) => Terms,
) {
  const { rolled: die, line } = play.roll({ who, key, title, by, dice });
  const total = play.total({ who, key }, [term(play.settings, "die", die), ...(extraTerms?.(die) ?? [])]);
  play.trace.push({ ...line, total, ...(tags?.length && { tags }) });
  return { die, result: total.value };
}

export const rollDie = (play: CdgPlay, roll: Roll, sides: number, modifiers: Terms = []) =>
  rollDice(play, roll, plainDice(1, sides), () => modifiers);
