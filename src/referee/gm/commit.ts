import { isApplied, newExchange, type Exchange } from "../../models/exchange";
import { exchangeAt } from "../../models/messages";
import { activeRuleset, readStateIn } from "../../models/world";
import { identityOf, type Answer, type Need } from "../../rules/core/answers";
import type { Change } from "../../rules/core/changes";
import { sameDice } from "../../rules/core/dice";
import { derivedId } from "../../rules/core/ids";
import type { Intent } from "../../rules/core/intent";
import { lastCommitOrder, laterCommit } from "../../rules/core/moment";
import { fingerprint } from "../../rules/core/same";
import type { Id } from "../../rules/core/state";
import { undoChanges } from "../../rules/core/undo";
import { advanceExchange } from "../shared/advance";
import { loadCard } from "../shared/cards";
import { chatIndex, historyOfCard, nextCommitOrder } from "../shared/chat-index";
import { restoreEncounter, syncMirrors } from "./encounter";
import { affectedBy, syncIcons } from "./icons";
import { setCardStatus, storeCard } from "./store-card";
import { writeChanges } from "./write";

/** Those whom commits have changed since the open cards were last looked at. */
export const changedSinceReview = new Set<Id>();

/** What a card is once its writes have landed. */
function statusAfter({ status, needs, refusals }: Exchange): Exchange["status"] {
  if (status === "committing") return needs.length ? "open" : "done";
  return needs.length || refusals.length ? "discarded" : "undone";
}

async function apply(commit: string, changes: readonly Change[]): Promise<void> {
  await writeChanges(commit, changes);
  await syncIcons(affectedBy(changes));
  await syncMirrors({ mayMoveTurn: true });
  for (const change of changes) if ("who" in change) changedSinceReview.add(change.who);
}

/**
 * Writes a card's stored changes, or their inverse, and sets its status. Any referee can take this over at any point.
 */
export async function finishCommit(id: string): Promise<void> {
  const card = loadCard(id);
  if (card?.status !== "committing" && card?.status !== "undoing") return;
  const undoing = card.status === "undoing";
  await apply(`${id}:${lastCommitOrder(card)}:${card.status}`, undoing ? card.inverse : card.writes);
  for (const intent of undoing ? [] : card.next) {
    await actAsReferee(derivedId(id, card.order, fingerprint(intent)), intent, card.combat);
  }
  await setCardStatus(id, statusAfter(card));
}

/** Stores an exchange on its card, and applies it as far as it has got. */
export async function commitExchange(id: string, exchange: Exchange): Promise<void> {
  if (exchange.status === "refused") return storeCard(id, exchange);
  const [order, old] = [nextCommitOrder(), exchange.order ? exchangeAt(id) : undefined];
  const placed = old ? { revisions: [...old.revisions, laterCommit(order, old.answers, exchange.answers)] } : { order };
  // A corrected card passes through `committing`, so that `asalto.resolved` fires again.
  const effective = exchange.writes.length || exchange.next.length || old?.status === "done";
  await storeCard(id, { ...exchange, ...placed, status: effective ? "committing" : exchange.status });
  await finishCommit(id);
}

/** Gives the initiative dice of a round that the GM stepped back from, so that starting it again rolls the same. */
export function undoneInitiativeFinder({ intent, combat }: Exchange): (need: Need) => Answer | undefined {
  const number = (game.combats.get(combat)?.round ?? 0) + 1;
  const cards = intent.do === "round" ? [...chatIndex.rewound].flatMap((id) => exchangeAt(id) ?? []) : [];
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

/**
 * Does what nobody asked for, such as the next round or a newcomer's initiative. With nothing to show, it leaves no
 * card.
 */
export async function actAsReferee(id: string, intent: Intent, combat: string): Promise<void> {
  if (exchangeAt(id)) return finishCommit(id);
  const fresh = newExchange({ requester: game.user.id, combat, intent });
  const { exchange } = await advanceExchange(id, fresh, { otherAnswers: undoneInitiativeFinder(fresh) });
  if (exchange.status === "refused") return;
  const silent = exchange.status === "done" && !exchange.trace.length;
  // A module may move the clock every second, and only the marks' own clocks follow.
  if (silent && intent.do === "wait") return apply(`${id}:${nextCommitOrder()}:committing`, exchange.writes);
  if (!(silent && activeRuleset().actions[intent.do]?.quiet && !exchange.writes.length))
    await commitExchange(id, exchange);
}

/** Takes back all that a card has applied. One that was still open ends as discarded. */
export async function undoCard(id: string, rewound = false): Promise<void> {
  await finishCommit(id);
  const card = loadCard(id);
  if (!card || !isApplied(card)) return;
  await restoreEncounter(id);
  const inverse = undoChanges(activeRuleset(), readStateIn(card.combat), historyOfCard(id, card));
  await storeCard(id, { ...card, status: "undoing", inverse, rewound });
  await finishCommit(id);
}
