import type { Exchange, Offered } from "../models/exchange";
import { causeOf } from "../platform/notices";
import type { Answer, Need } from "../rules/core/answers";
import { formatDice, sameDice } from "../rules/core/dice";
import { Refused } from "../rules/core/refusal";
import { say } from "../rules/core/words";
import { described } from "./describe";
import { drive, identityOf, rolled, stateFor } from "./drive";
import { answererOf, denial, isGM, owns } from "./rights";
import { awaitsRealDice, standingAnswer } from "./habits";

/** The first answer on offer from somebody with the right to give it. */
export function offersOf({ offered }: Pick<Exchange, "offered">): (need: Need) => Offered | undefined {
  const byIdentity = new Map<string, Offered[]>();
  for (const offer of offered) {
    const identity = identityOf(offer.answer);
    byIdentity.set(identity, [...(byIdentity.get(identity) ?? []), offer]);
  }
  return (need) => byIdentity.get(identityOf(need))?.find(({ user }) => owns(user, answererOf(need)));
}

/** Dice that were thrown for another pool count only if the GM says so. */
function vetted(need: Need, { user, answer }: Offered, { forced, secrecy }: Exchange): Answer {
  if (need.type !== "roll" || answer.type !== "roll") return answer;
  if (secrecy === "blind" && !isGM(user)) throw new Refused(denial("refused.blind"));
  if (typeof answer.shown === "number" && !isGM(user)) throw new Refused(denial("refused.facesOnly"));
  if (!answer.dice || sameDice(answer.dice, need.dice)) return { ...answer, dice: need.dice };
  if (forced) return answer;
  const [thrown, due] = [{ text: formatDice(answer.dice) }, { text: formatDice(need.dice) }];
  throw new Refused({ kind: "forbidden", reason: say("refused.diceChanged", { roll: need.title, thrown, due }) });
}

/**
 * Takes an exchange as far as it can go: the referee uses the answers on offer, rolls every other die itself, and
 * leaves only real choices open. `spare` may answer what nobody has. It writes nothing.
 */
export async function advance(id: string, exchange: Exchange, spare?: (need: Need) => Answer | undefined) {
  const state = () => stateFor(id, exchange.combat);
  const offerFor = offersOf(exchange);
  try {
    const { result, answers } = await drive(id, exchange, state, (need) => {
      const offer = offerFor(need);
      if (offer) return vetted(need, offer, exchange);
      const given = standingAnswer(need, exchange) ?? spare?.(need);
      return given ?? (need.type === "roll" && !awaitsRealDice(need, exchange) ? rolled(need) : undefined);
    });
    if ("refusal" in result) return described(exchange, state(), result);
    const taken = new Set(answers.map(identityOf));
    const offered = result.needs.length ? exchange.offered.filter(({ answer }) => !taken.has(identityOf(answer))) : [];
    return described({ ...exchange, answers, offered }, state(), result);
  } catch (error) {
    // Whatever goes wrong with one exchange, the queue goes on and the request stays on its card.
    if (!(error instanceof Refused)) console.error(error);
    const refusal =
      error instanceof Refused ? error.refusal : denial("refused.fault", { cause: { text: causeOf(error) } });
    const titles = exchange.titles.length || error instanceof Refused ? exchange.titles : [say("card.untitled")];
    return described({ ...exchange, titles }, state(), { refusal });
  }
}
