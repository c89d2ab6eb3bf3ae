import { declaredOf, type Exchange } from "../../models/exchange";
import { activeRuleset } from "../../models/world";
import { rollFaces } from "../../platform/dice";
import {
  identityOf,
  mergeAnswers,
  type Answer,
  type Need,
  type RollAnswer,
  type RollNeed,
} from "../../rules/core/answers";
import type { Change } from "../../rules/core/changes";
import { momentOf, resume } from "../../rules/core/moment";
import type { Refusal } from "../../rules/core/refusal";
import { resolve, type Resolution } from "../../rules/core/resolve";
import { firstRevision, revise } from "../../rules/core/revise";
import type { State } from "../../rules/core/state";
import { historyOfCard } from "./chat-index";
import { asRefused, asResolved } from "./describe";

/** Rolls Foundry's dice for a need. */
export async function rollFor({ who, key, dice }: RollNeed): Promise<RollAnswer> {
  return { type: "roll", who, key, dice, shown: await rollFaces(dice) };
}

/** Gives an answer to a need, or undefined to leave it open. */
export type AnswerSource = (need: Need) => Answer | undefined | Promise<Answer | undefined>;

/** An exchange that has got further, or has been refused. If it has `dependents`, it is unchanged. */
export interface AdvanceResult {
  exchange: Exchange;
  /** Later cards that depend on what it would take away, newest first. */
  dependents: string[];
}

/** Marks that hold the total of a secret roll are made secret too. */
function withSecrecy(change: Change, { secrecy, requester }: Exchange): Change {
  if (secrecy === "public" || change.op !== "mark" || !activeRuleset().rolledMarks?.includes(change.mark.kind))
    return change;
  return { ...change, mark: { ...change.mark, veil: secrecy === "private" ? requester : "" } };
}

/** One pass. An exchange that was declared earlier is resolved at that moment, and only the difference is written now. */
function resolveOnce(id: string, exchange: Exchange, present: State) {
  const [ruleset, declared] = [activeRuleset(), declaredOf(id, exchange)];
  const history = exchange.order ? historyOfCard(id, exchange) : undefined;
  const { state, resumed } = history ? resume(ruleset, present, declared, history) : { state: present };
  const intent = exchange.forced ? { ...exchange.intent, force: true } : exchange.intent;

  function conclude(result: Resolution): AdvanceResult {
    const resolution = { ...result, changes: result.changes.map((change) => withSecrecy(change, exchange)) };
    const revision = history ? revise(ruleset, present, declared, resolution, history) : firstRevision(resolution);
    if ("dependents" in revision) return { exchange, dependents: revision.dependents.map((each) => each.id) };
    const { lines, onlyAdds, ...changed } = revision;
    const lateLines = [...(onlyAdds ? exchange.lateLines : []), ...lines];
    const moments = [momentOf(state, intent, resolution, declared.moment)];
    const trace = [...result.trace, ...lateLines];
    const next = { ...exchange, ...changed, needs: result.needs, trace, lateLines, moments };
    return { exchange: asResolved(next, present), dependents: [] };
  }
  return { result: resolve(ruleset, state, { id, intent, answers: exchange.answers, resumed }), conclude };
}

/** Far more than one character could be asked in an exchange. */
const MAX_UNUSED = 50;

/** Drops the unused answers that the rules could no longer ask for. */
function withoutUnusedAnswers(exchange: Exchange, used: readonly Answer[], state: State): Exchange {
  const read = new Set(used.map(identityOf));
  const counts = new Map<string, number>();
  function mayBeRead({ who }: Answer): boolean {
    counts.set(who, (counts.get(who) ?? 0) + 1);
    return !!state.find(who) && (counts.get(who) ?? 0) <= MAX_UNUSED;
  }
  const waits = exchange.status !== "done";
  // A correction may be corrected back, and the dice are then the same.
  const isKept = (answer: Answer) =>
    answer.type === "roll" ||
    answer.type === "kept" ||
    read.has(identityOf(answer)) ||
    ((waits || exchange.order > 0) && mayBeRead(answer));
  const answers = exchange.answers.filter(isKept);
  const taken = new Set(answers.map(identityOf));
  const offered = exchange.offered.filter(({ answer }) => waits && !taken.has(identityOf(answer)) && mayBeRead(answer));
  return { ...exchange, answers, offered };
}

/** Resolves again and again, until the exchange is complete or `answerTo` has nothing for what it still needs. */
export async function resolveWith(
  id: string,
  start: Exchange,
  present: () => State,
  answerTo: AnswerSource,
): Promise<AdvanceResult> {
  for (let exchange = start; ;) {
    const { result, conclude } = resolveOnce(id, exchange, present());
    if ("refusal" in result) return { exchange: refuseExchange(start, result.refusal, present()), dependents: [] };
    const fresh: Answer[] = [];
    for (const need of result.needs) {
      const answer = await answerTo(need);
      if (answer) fresh.push(answer);
    }
    exchange = { ...exchange, answers: mergeAnswers(exchange.answers, result.answers, fresh) };
    if (fresh.length) continue;
    const advanced = conclude(result);
    const concluded = { ...advanced.exchange, answers: exchange.answers };
    return { ...advanced, exchange: withoutUnusedAnswers(concluded, result.answers, present()) };
  }
}

/** An exchange that can go no further. It keeps what it has applied. */
export const refuseExchange = (exchange: Exchange, refusal: Refusal, state: State) =>
  withoutUnusedAnswers(asRefused(exchange, state, refusal), [], state);
