import { newExchange, type Exchange } from "../models/exchange";
import { exchangeAt } from "../models/messages";
import { activeRuleset } from "../models/world";
import { sameDice } from "../rules/core/dice";
import type { Answer, Need } from "../rules/core/answers";
import { derivedId } from "../rules/core/ids";
import type { Intent } from "../rules/core/intent";
import { advance } from "./advance";
import { loadCard, setCardStatus, storeCard } from "./cards";
import { identityOf } from "./drive";
import { affectedBy, keepIconsInStep } from "./icons";
import { ledger, nextOrder } from "./ledger";
import { writeChanges } from "./write";

/** Writes a card's stored changes, or their inverse, and marks it. Any referee can pick this up at any point. */
export async function finish(id: string): Promise<void> {
  const card = loadCard(id);
  if (card?.status !== "committing" && card?.status !== "undoing") return;
  const undoing = card.status === "undoing";
  const changes = undoing ? card.inverse : card.changes;
  await writeChanges(`${id}:${card.order}:${card.status}`, changes);
  await keepIconsInStep(affectedBy(changes));
  for (const [index, intent] of undoing ? [] : card.next.entries()) {
    await actAsReferee(derivedId(id, card.order, index), intent, card.combat);
  }
  await setCardStatus(id, undoing ? "undone" : "done");
}

/** Stores an exchange on its card and, if it is complete, applies it. */
export async function publish(id: string, exchange: Exchange): Promise<void> {
  if (exchange.status !== "done") return storeCard(id, exchange);
  const effective = exchange.changes.length || exchange.next.length;
  await storeCard(id, { ...exchange, order: nextOrder(), status: effective ? "committing" : "done" });
  await finish(id);
}

/** Going forward over a round that the GM stepped back from gives the same dice. */
export function rewoundDice({ intent, combat }: Exchange): (need: Need) => Answer | undefined {
  const number = (game.combats.get(combat)?.round ?? 0) + 1;
  const cards = intent.do === "round" ? [...ledger.rewound].flatMap((id) => exchangeAt(id) ?? []) : [];
  const card = cards.findLast(({ changes }) =>
    changes.some((change) => change.op === "round" && change.combat === combat && change.to?.number === number),
  );
  const answers = new Map(card?.answers.map((answer) => [identityOf(answer), answer]));
  return (need) => {
    const answer = answers.get(identityOf(need));
    const fits = need.type === "roll" && answer?.type === "roll" && answer.dice && sameDice(answer.dice, need.dice);
    return fits ? answer : undefined;
  };
}

/** What the referee does unasked: the next round, a newcomer's initiative. With nothing to show, it leaves no card. */
export async function actAsReferee(id: string, intent: Intent, combat: string): Promise<void> {
  if (exchangeAt(id)) return finish(id);
  const fresh = newExchange({ requester: game.user.id, combat, intent });
  const exchange = await advance(id, fresh, rewoundDice(fresh));
  const silent = !exchange.trace.length && exchange.changes.every(({ op }) => op === "time");
  const quiet = activeRuleset().actions[intent.do]?.quiet || intent.do === "wait";
  if (exchange.status !== "refused" && !(quiet && silent && exchange.status === "done")) await publish(id, exchange);
}
