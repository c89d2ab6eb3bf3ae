import type { Exchange, Offered } from "../models/exchange";
import { causeOf } from "../platform/notices";
import { answererOf, identityOf, type Answer, type Need } from "../rules/core/answers";
import { formatDice, sameDice } from "../rules/core/dice";
import { Refused } from "../rules/core/refusal";
import { say } from "../rules/core/words";
import { readStateIn } from "../models/world";
import { drive, rolled, stopped, type Driven, type Supply } from "./drive";
import { denial, isGM, owns } from "./rights";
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

interface Advancing {
  /** May answer what nobody has. */
  spare?: Supply;
  /** What it leaves to its owner, whatever their standing orders and dice are now. */
  leaves?: (need: Need) => boolean;
}

/**
 * Takes an exchange as far as it can go: the referee uses the answers on offer, rolls every other die itself, and
 * leaves only real choices open. It writes nothing.
 */
export async function advance(id: string, exchange: Exchange, { spare, leaves }: Advancing = {}): Promise<Driven> {
  const state = () => readStateIn(exchange.combat);
  const offerFor = offersOf(exchange);
  try {
    return await drive(id, exchange, state, async (need) => {
      if (leaves?.(need)) return undefined;
      const offer = offerFor(need);
      if (offer) return vetted(need, offer, exchange);
      const given = standingAnswer(need, exchange) ?? (await spare?.(need));
      return given ?? (need.type === "roll" && !awaitsRealDice(need, exchange) ? rolled(need) : undefined);
    });
  } catch (error) {
    // Whatever goes wrong with one exchange, the queue goes on and the request stays on its card.
    if (!(error instanceof Refused)) console.error(error);
    const refusal =
      error instanceof Refused ? error.refusal : denial("refused.fault", { cause: { text: causeOf(error) } });
    const titles = exchange.titles.length || error instanceof Refused ? exchange.titles : [say("card.untitled")];
    return { exchange: stopped({ ...exchange, titles }, refusal, state()), resting: [] };
  }
}
