import { identityOf, type Answer, type Need } from "../engine/answers";
import type { Change } from "../engine/changes";
import type { Replayed } from "../engine/replayed";
import { resolve, type Refusable, type Resolution } from "../engine/resolve";
import type { Ruleset } from "../engine/ruleset";
import type { State } from "../state/state";
import type { Declared } from "./log";

/** A die or a choice that one of the cards needs. */
export interface Asked {
  card: string;
  need: Need;
}

/** Work that stops to ask for dice and choices. It is given the answer, or undefined to leave that need open. */
export type Asking<T> = Generator<Asked, T, Answer | undefined>;

/** Does such work, with answers that are at hand. */
export function answering<T>(work: Asking<T>, answerTo: (asked: Asked) => Answer | undefined): T {
  let step = work.next();
  while (!step.done) step = work.next(answerTo(step.value));
  return step.value;
}

/** A resolution with every answer that the card has, and not only those that it read. */
export interface Played extends Resolution {
  allAnswers: Answer[];
}

/** Those whom a card has read, as they were in the state that it was played in. */
export const foundBy = ({ read }: Played, state: State) => read.ids.flatMap((who) => state.find(who) ?? []);

/** Marks that hold the total of a secret roll are secret too. */
const veiled = (ruleset: Ruleset, change: Change, veil: string): Change =>
  change.op === "mark" && ruleset.conditions.of(change.mark)?.seenBy === "roll"
    ? { ...change, mark: { ...change.mark, veil } }
    : change;

/** One pass over a card, with the answers that it has. */
export function passOver(ruleset: Ruleset, state: State, card: Declared, replayed?: Replayed): Refusable<Played> {
  const { id, intent, answers, veil } = card;
  const result = resolve(ruleset, state, { id, intent, answers, replayed, secretDice: veil !== undefined });
  if ("refusal" in result) return result;
  const changes = veil === undefined ? result.changes : result.changes.map((each) => veiled(ruleset, each, veil));
  const all = new Map([...answers, ...result.answers].map((answer) => [identityOf(answer), answer]));
  return { ...result, changes, allAnswers: [...all.values()] };
}

/** Plays a card until it is complete, or nothing that it still needs gets an answer. */
export function* playOut(
  ruleset: Ruleset,
  state: State,
  card: Declared,
  replayed?: Replayed,
): Asking<Refusable<Played>> {
  for (let { answers } = card; ;) {
    const result = passOver(ruleset, state, { ...card, answers }, replayed);
    if ("refusal" in result) return result;
    const fresh: Answer[] = [];
    for (const need of result.needs) {
      const answer = yield { card: card.id, need };
      if (answer) fresh.push(answer);
    }
    if (!fresh.length) return result;
    answers = [...result.allAnswers, ...fresh];
  }
}
