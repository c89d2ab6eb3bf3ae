import { animate, hasDiceSoNice } from "../../platform/dice-so-nice";
import { addressOf } from "../../rules/core/answers";
import type { RollLine, ShownLine } from "../../rules/core/trace";

/** With Dice So Nice, a card holds back its new rolls, and all that follows from them, until the dice have landed. */

const MAX_ANIMATED = 12;

/** For each card posted or answered in this session: its rolls so far, and whether each is still being animated. */
const watched = new Map<string, Map<string, boolean>>();

const isAnimated = (line: ShownLine): line is RollLine & { shown: readonly number[] } =>
  line.type === "roll" && typeof line.shown !== "number" && !line.real;

/** Call when a card is posted, or with what it shows already when it is first rendered open. */
export function watchRolls(card: string, shown: readonly ShownLine[] = []): void {
  if (!watched.has(card)) watched.set(card, new Map(shown.filter(isAnimated).map((line) => [addressOf(line), false])));
}

/** Animates any new dice, and calls back when they have landed. Gives how many of the card's lines may show now. */
export function animateNewRolls(card: string, lines: readonly ShownLine[], onLanding: () => void): number {
  const rolls = watched.get(card);
  if (!rolls || !hasDiceSoNice()) return lines.length;
  const newRolls = lines.filter(isAnimated).filter((line) => !rolls.has(addressOf(line)));
  const setRolling = (rolling: boolean) => newRolls.forEach((line) => rolls.set(addressOf(line), rolling));
  if (newRolls.length) {
    setRolling(true);
    void animate(newRolls.slice(0, MAX_ANIMATED).map(({ dice, shown }) => ({ sides: dice.sides, faces: shown }))).then(
      () => {
        setRolling(false);
        onLanding();
      },
    );
  }
  const first = lines.findIndex((line) => isAnimated(line) && rolls.get(addressOf(line)));
  return first < 0 ? lines.length : first;
}
