import type { Exchange, SubmittedAnswer } from "../../models/messages/exchange";
import { readStateIn } from "../../models/world";
import { causeOf } from "../../platform/notifications";
import { answererOf, identityOf, mergeAnswers, type Answer, type Need } from "../../rules/engine/answers";
import { formatDice, sameDice } from "../../rules/dice/dice";
import { Refused } from "../../rules/engine/refusal";
import { i18n } from "../../rules/state/text";
import { awaitsRealDice, standingAnswer } from "./auto-answers";
import { impossibleRefusal, isGM, owns } from "./permissions";
import { playExchange, refuseExchange, rollFor, type AdvanceResult, type AnswerSource, type PlayOptions } from "./play";

/** Makes a function that finds, for a need, the first submitted answer from a user who may give it. */
export function submittedAnswerFinder({
  submitted: all,
}: Pick<Exchange, "submitted">): (need: Need) => SubmittedAnswer | undefined {
  const byIdentity = new Map<string, SubmittedAnswer[]>();
  for (const submitted of all) {
    const identity = identityOf(submitted.answer);
    byIdentity.set(identity, [...(byIdentity.get(identity) ?? []), submitted]);
  }
  return (need) => byIdentity.get(identityOf(need))?.find(({ user }) => owns(user, answererOf(need)));
}

/** Dice that were thrown for another pool count only if the GM says so. */
function checkedAnswer(need: Need, { user, answer }: SubmittedAnswer, { forced, secrecy }: Exchange): Answer {
  if (need.type !== "roll" || answer.type !== "roll") return answer;
  if (secrecy === "blind" && !isGM(user)) throw new Refused(impossibleRefusal("refused.blind"));
  if (typeof answer.shown === "number" && !isGM(user)) throw new Refused(impossibleRefusal("refused.facesOnly"));
  if (!answer.dice || sameDice(answer.dice, need.dice)) return { ...answer, dice: need.dice };
  if (forced) return answer;
  const [thrown, due] = [{ text: formatDice(answer.dice) }, { text: formatDice(need.dice) }];
  throw new Refused({ kind: "forbidden", reason: i18n("refused.diceChanged", { roll: need.title, thrown, due }) });
}

interface AdvanceOptions extends PlayOptions {
  /** May answer what nobody has. */
  otherAnswers?: AnswerSource;
  /** The needs to leave open, whatever their owners' standing orders and dice settings are now. */
  leavesOpen?: (need: Need) => boolean;
}

/**
 * Takes an exchange as far as it can go: the referee uses the submitted answers, rolls every other die itself, and
 * leaves only real choices open. It writes nothing.
 */
export async function advanceExchange(
  id: string,
  exchange: Exchange,
  { otherAnswers, leavesOpen, ...options }: AdvanceOptions = {},
): Promise<AdvanceResult> {
  const submittedFor = submittedAnswerFinder(exchange);
  async function answerTo(need: Need): Promise<Answer | undefined> {
    if (leavesOpen?.(need)) return undefined;
    const given = options.dice?.take(need);
    if (given && need.type === "roll") return { ...given, dice: given.dice ?? need.dice };
    const submitted = submittedFor(need);
    if (submitted) return checkedAnswer(need, submitted, exchange);
    const other = standingAnswer(need, exchange) ?? (await otherAnswers?.(need));
    return other ?? (need.type === "roll" && !awaitsRealDice(need, exchange) ? rollFor(need) : undefined);
  }
  try {
    return await playExchange({ id, exchange }, answerTo, options);
  } catch (error) {
    // Whatever goes wrong with one exchange, the queue goes on and the request stays on its card.
    if (!(error instanceof Refused)) console.error(error);
    const refusal =
      error instanceof Refused
        ? error.refusal
        : impossibleRefusal("refused.fault", { cause: { text: causeOf(error) } });
    const titles = exchange.titles.length || error instanceof Refused ? exchange.titles : [i18n("card.untitled")];
    return {
      exchange: refuseExchange({ ...exchange, titles }, refusal, options.state ?? readStateIn(exchange.combat)),
    };
  }
}

/** An exchange as it would be with the GM's number, and the same dice. */
export const advanceWithOverride = (id: string, card: Exchange, override: Answer, options?: AdvanceOptions) =>
  advanceExchange(id, { ...card, answers: mergeAnswers([override], card.answers) }, options);
