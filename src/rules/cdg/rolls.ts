import type { Keyed } from "../core/answers";
import { plainDice } from "../core/dice";
import type { Terms } from "../core/sum";
import type { Word } from "../core/words";
import { term } from "./figures";
import type { CdgPlay } from "./game";

/** Rolls one die and puts it on the card. `result` has the modifiers, and the GM's override if there is one. */
export function rollDie(
  play: CdgPlay,
  { who, key, title }: Keyed & { title: Word },
  sides: number,
  modifiers: Terms = [],
) {
  const { rolled: die, line } = play.roll({ who, key, title, dice: plainDice(1, sides) });
  const total = play.total({ who, key }, [term(play.settings, "die", die), ...modifiers]);
  play.trace.push({ ...line, total });
  return { die, result: total.value };
}
