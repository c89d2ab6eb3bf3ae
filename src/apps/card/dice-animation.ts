import { animate, hasDiceSoNice } from "../../platform/dice";
import { addressOf } from "../../rules/engine/answers";
import type { RollLine, ShownLine } from "../../rules/engine/trace";

/** With Dice So Nice, a card holds back its new rolls, and all that follows from them, until the dice have landed. */

const MAX_ANIMATED = 12;

/** For each card posted or answered in this session: its rolls so far, each with its landing if it is in the air. */
const watched = new Map<string, Map<string, Promise<void> | null>>();

const isAnimated = (line: ShownLine): line is RollLine & { shown: readonly number[] } =>
  line.type === "roll" && typeof line.shown !== "number" && !line.real;

/** Call when a card is posted, or with what it shows already when it is first rendered open. */
export function watchRolls(card: string, shown: readonly ShownLine[] = []): void {
  if (!watched.has(card)) watched.set(card, new Map(shown.filter(isAnimated).map((line) => [addressOf(line), null])));
}

/** Animates any new dice. Gives how many of the card's lines may show now, and when more may. */
export function animateNewRolls(
  card: string,
  lines: readonly ShownLine[],
): { shownLines: number; landing?: Promise<void> } {
  const rolls = watched.get(card);
  if (!rolls || !hasDiceSoNice()) return { shownLines: lines.length };
  const newRolls = lines.filter(isAnimated).filter((line) => !rolls.has(addressOf(line)));
  const setLanding = (landing: Promise<void> | null) => newRolls.forEach((line) => rolls.set(addressOf(line), landing));
  if (newRolls.length) {
    const thrown = newRolls.slice(0, MAX_ANIMATED).map(({ dice, shown }) => ({ sides: dice.sides, faces: shown }));
    setLanding(animate(thrown).then(() => setLanding(null)));
  }
  for (const [shownLines, line] of lines.entries()) {
    const landing = isAnimated(line) && rolls.get(addressOf(line));
    if (landing) return { shownLines, landing };
  }
  return { shownLines: lines.length };
}
