import { exchangeAt } from "../../models/messages";
import { type Exchange, type IdentifiedCard, isIdleTime, newExchange } from "../../models/messages/exchange";
import { activeRuleset } from "../../models/world";
import { sameDice } from "../../rules/dice/dice";
import { type Answer, identityOf, type Need } from "../../rules/engine/answers";
import type { Change } from "../../rules/engine/changes";
import type { Intent } from "../../rules/engine/intent";
import { type Revision, voidedBy } from "../../rules/history";
import { gapsLeftBy } from "../../rules/history/log";
import { derivedId } from "../../rules/state/ids";
import type { Id } from "../../rules/state/state";
import { advanceExchange } from "../shared/advance";
import { loadCard } from "../shared/cards";
import { chatIndex, nextStamp, oldestStamp } from "../shared/chat-index";
import { impossibleRefusal } from "../shared/permissions";
import type { AdvanceResult } from "../shared/play";
import { syncMirrors } from "./encounter";
import { saveGaps } from "./gaps";
import { lengthened } from "./outside-time";
import { rewrittenCards } from "./rewritten";
import { setCardStatuses, storeCards } from "./store-card";
import { type Commit, writeCommits } from "./write";
import { together } from "./write-lock";

/** Those whom commits have changed since the open cards were last looked at. */
export const changedSinceReview = new Set<Id>();

/** What a card is once its writes have landed. */
function statusAfter({ status, needs, refusals }: Exchange): Exchange["status"] {
  if (status === "committing") return needs.length ? "open" : "done";
  return needs.length || refusals.length ? "discarded" : "undone";
}

async function apply(commits: readonly Commit[]): Promise<void> {
  await writeCommits(commits);
  for (const change of commits.flatMap(({ changes }) => changes))
    if ("who" in change) changedSinceReview.add(change.who);
}

/** What a card that is being committed or undone has to write. Its first commit writes its own changes. */
export const changesToWrite = ({ status, stamp, revised, changes, writes }: Exchange): readonly Change[] =>
  status === "committing" && stamp === revised ? changes : writes;

/**
 * Writes what cards have stored to write, and sets their statuses. Any referee can take this over at any point.
 */
export async function finishCommits(ids: readonly string[]): Promise<void> {
  const cards = ids.flatMap((id): IdentifiedCard[] => {
    const exchange = loadCard(id);
    return exchange?.status === "committing" || exchange?.status === "undoing" ? [{ id, exchange }] : [];
  });
  if (!cards.length) return;
  await apply(
    cards.map(({ id, exchange }) => ({
      id: `${id}:${exchange.revised}:${exchange.status}`,
      changes: changesToWrite(exchange),
    })),
  );
  for (const { id, exchange } of cards) {
    for (const intent of exchange.next) {
      await actAsReferee(derivedId(id, exchange.stamp, JSON.stringify(intent)), intent, exchange.combat);
    }
  }
  await together([
    syncMirrors({ mayMoveTurn: true }),
    setCardStatuses(cards.map(({ id, exchange }) => ({ id, status: statusAfter(exchange) }))),
  ]);
}

/** An exchange as its next commit stores it: with its place among all commits, and `committing` if it has any work. */
export function asCommitted(id: string, exchange: Exchange): Exchange {
  if (exchange.status === "refused") return exchange;
  const revised = nextStamp();
  if (exchange.status === "undoing") return { ...exchange, revised };
  // A corrected card passes through `committing`, so that `asalto.resolved` fires again.
  const effective = exchange.writes.length || exchange.next.length || exchangeAt(id)?.status === "done";
  const placed = exchange.stamp ? { revised } : { revised, stamp: revised, writes: [] };
  return { ...exchange, ...placed, status: effective ? "committing" : exchange.status };
}

/** The GM must agree before an undo or a correction makes a later card void. */
export function voidRefusal(revision: Revision | undefined, withLater = false) {
  const count = revision && !withLater ? voidedBy(revision).length : 0;
  return count ? impossibleRefusal("refused.wouldVoid", { count }) : undefined;
}

/**
 * Stores some cards and all the later ones that have come out otherwise in one write, and then applies them. The first
 * card has what there is to write, and lists those later cards.
 */
export async function commitRevision(cards: readonly IdentifiedCard[], revision?: Revision): Promise<void> {
  const { rewritten = [], inPresent = false, writes = [] } = revision ?? {};
  for (const { exchange } of cards) if (exchange.intent.by) changedSinceReview.add(exchange.intent.by);
  // The later cards were not played again, so what they keep of their moments is now out of date.
  if (inPresent) await saveGaps({ ids: gapsLeftBy(writes), stamp: nextStamp() });
  const later = rewrittenCards(rewritten);
  const changed = rewritten.flatMap(({ card, noticed }) => (noticed ? card.id : []));
  const own = cards.map(({ id, exchange }, index) => {
    const changedCards = [...new Set([...exchange.changedCards, ...(index ? [] : changed)])];
    return { id, exchange: asCommitted(id, { ...exchange, changedCards, inPresent: exchange.inPresent || inPresent }) };
  });
  await storeCards([...own, ...later.cards], [], later.moments);
  // A later card may have given back a slot or a point, or closed a question.
  for (const { card } of rewritten) for (const id of gapsLeftBy(card.changes)) changedSinceReview.add(id);
  await finishCommits(own.map(({ id }) => id));
}

/** Stores an exchange on its card, and applies it as far as it has got. */
export const commitExchange = (id: string, { exchange, revision }: AdvanceResult) =>
  commitRevision([{ id, exchange }], revision);

/** Makes a function that finds, for a need, a roll of the same dice among these answers. */
export function rollFinder(given: readonly Answer[] = []): (need: Need) => Answer | undefined {
  const answers = new Map(given.map((answer) => [identityOf(answer), answer]));
  return (need) => {
    const answer = answers.get(identityOf(need));
    const fits = need.type === "roll" && answer?.type === "roll" && answer.dice && sameDice(answer.dice, need.dice);
    return fits ? answer : undefined;
  };
}

/** The initiative dice of a round that the GM stepped back from, so that starting it again rolls the same. */
export function undoneInitiative({ intent, combat }: Exchange): readonly Answer[] | undefined {
  const number = (game.combats.get(combat)?.round ?? 0) + 1;
  const cards = intent.do === "round" ? [...chatIndex.rewound].flatMap((id) => exchangeAt(id) ?? []) : [];
  return cards.findLast(({ changes }) =>
    changes.some((change) => change.op === "round" && change.combat === combat && change.to?.number === number),
  )?.answers;
}

/** Writes what an exchange does, and keeps no record of it. */
export async function applyWithoutCard(id: string, { writes }: Exchange): Promise<void> {
  await apply([{ id: `${id}:${nextStamp()}:committing`, changes: writes }]);
  await syncMirrors({ mayMoveTurn: true });
}

/**
 * Does what nobody asked for, such as the next round or a newcomer's initiative. With nothing to show, it leaves no
 * card.
 */
export async function actAsReferee(id: string, intent: Intent, combat: string): Promise<void> {
  if (exchangeAt(id)) return finishCommits([id]);
  const fresh = newExchange({ requester: game.user.id, combat, intent });
  const { exchange } = await advanceExchange(id, fresh, { otherAnswers: rollFinder(undoneInitiative(fresh)) });
  if (exchange.status === "refused") return;
  const silent = exchange.status === "done" && !exchange.trace.length;
  // Time that no card comes before leaves none.
  if (silent && !exchange.next.length && isIdleTime(exchange) && oldestStamp() === Infinity)
    await applyWithoutCard(id, exchange);
  else if (!(silent && activeRuleset().actions[intent.do]?.quiet && !exchange.writes.length && !exchange.next.length))
    await commitRevision([(isIdleTime(exchange) && !exchange.next.length && lengthened(exchange)) || { id, exchange }]);
}
