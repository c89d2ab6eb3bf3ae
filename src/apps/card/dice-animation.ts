import { animate, hasDiceSoNice } from "../../platform/dice-so-nice";
import { addressOf } from "../../rules/core/answers";
import type { RollLine, ShownLine } from "../../rules/core/trace";

/** With Dice So Nice, a card holds back its new rolls, and all that follows from them, until the dice have landed. */

const MOST_ANIMATED = 12;

/** For each card that has changed before this user's eyes: the rolls seen so far, and whether each is still in the air. */
const watched = new Map<string, Map<string, boolean>>();

const isAnimated = (line: ShownLine): line is RollLine & { shown: readonly number[] } =>
  line.type === "roll" && typeof line.shown !== "number" && !line.real;

/** Call when a card is posted, or with what it shows already when it is first drawn open. */
export function watchRolls(card: string, shown: readonly ShownLine[] = []): void {
  if (!watched.has(card)) watched.set(card, new Map(shown.filter(isAnimated).map((line) => [addressOf(line), false])));
}

/** How many of a card's lines may show now. It throws any new dice, and calls back when they have landed. */
export function animateNewRolls(card: string, lines: readonly ShownLine[], onLanding: () => void): number {
  const seen = watched.get(card);
  if (!seen || !hasDiceSoNice()) return lines.length;
  const fresh = lines.filter(isAnimated).filter((line) => !seen.has(addressOf(line)));
  const setFlying = (flying: boolean) => fresh.forEach((line) => seen.set(addressOf(line), flying));
  if (fresh.length) {
    setFlying(true);
    void animate(fresh.slice(0, MOST_ANIMATED).map(({ dice, shown }) => ({ sides: dice.sides, faces: shown }))).then(
      () => {
        setFlying(false);
        onLanding();
      },
    );
  }
  const first = lines.findIndex((line) => isAnimated(line) && seen.get(addressOf(line)));
  return first < 0 ? lines.length : first;
}
