import type { Exchange } from "../models/exchange";
import { exchangeAt } from "../models/messages";
import { activeRuleset, readStateIn } from "../models/world";
import { rollFaces } from "../platform/dice";
import { addressOf, type Answer, type Need, type RollAnswer, type RollNeed } from "../rules/core/answers";
import type { Change } from "../rules/core/changes";
import { Draft } from "../rules/core/draft";
import { answersNotice } from "../rules/core/notice";
import { resolve, type Refusable, type Resolution } from "../rules/core/resolve";
import type { State } from "../rules/core/state";
import { ledger } from "./ledger";

export const identityOf = (answer: Answer | Need) => `${answer.type}|${addressOf(answer)}`;

/** The first answer to each thing wins. */
export function merged(...lists: readonly (readonly Answer[])[]): Answer[] {
  const byIdentity = new Map<string, Answer>();
  for (const answer of lists.flat())
    if (!byIdentity.has(identityOf(answer))) byIdentity.set(identityOf(answer), answer);
  return [...byIdentity.values()];
}

/** The world for one exchange: the slots of the other open ones are taken, and so is what they answer of the notice. */
export function stateFor(card: string, combat: string, alsoTaken: readonly Change[] = []): State {
  const others = [...ledger.open].filter((id) => id !== card).flatMap((id) => exchangeAt(id)?.changes ?? []);
  return new Draft(readStateIn(combat), [
    ...others.filter((change) => change.op === "spend" || answersNotice(change)),
    ...alsoTaken,
  ]);
}

const intentOf = ({ intent, forced }: Pick<Exchange, "intent" | "forced">) =>
  forced ? { ...intent, force: true } : intent;

export async function rolled({ who, key, dice }: RollNeed): Promise<RollAnswer> {
  return { type: "roll", who, key, dice, shown: await rollFaces(dice) };
}

export type Supply = (need: Need) => Answer | undefined | Promise<Answer | undefined>;

/** Resolves again and again, until the exchange is complete or `supply` has nothing for what it still needs. */
export async function drive(
  id: string,
  exchange: Exchange,
  state: () => State,
  supply: Supply,
): Promise<{ result: Refusable<Resolution>; answers: Answer[] }> {
  let { answers } = exchange;
  for (;;) {
    const result = resolve(activeRuleset(), state(), { id, intent: intentOf(exchange), answers });
    if ("refusal" in result) return { result, answers };
    const fresh: Answer[] = [];
    for (const need of result.needs) {
      const answer = await supply(need);
      if (answer) fresh.push(answer);
    }
    answers = merged(answers, result.answers, fresh);
    if (!fresh.length) return { result, answers };
  }
}
