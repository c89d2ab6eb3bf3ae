import { exchangeAt } from "../../models/messages";
import { readStateIn } from "../../models/world";
import { answererOf, identityOf, type Need } from "../../rules/engine/answers";
import { same } from "../../rules/state/same";
import { advanceExchange } from "../shared/advance";
import { loadCard } from "../shared/cards";
import { chatIndex } from "../shared/chat-index";
import { namesIn } from "../shared/describe";
import { queuedAnswers } from "../shared/requests";
import { changedSinceReview, commitExchange } from "./commit";
import { audienceOf, storeCard } from "./store-card";

/** Open cards follow the world: a question that can't be answered any more is withdrawn, and a new owner is asked. */

async function review(id: string): Promise<void> {
  const card = loadCard(id);
  if (card?.status !== "open") return;
  const asked = new Set(card.needs.map(identityOf));
  const leavesOpen = (need: Need) => asked.has(identityOf(need));
  const { exchange: own } = await advanceExchange(id, card, { leavesOpen, alone: true });
  const moved = !same(own.needs, card.needs) || own.changes.length > card.changes.length;
  if (moved && own.status !== "refused") {
    const advanced = await advanceExchange(id, { ...card, answers: own.answers }, { leavesOpen });
    if (advanced.revision) return commitExchange(id, advanced);
  }
  const named = { ...card, names: namesIn(card, readStateIn(card.combat)) };
  const whisper = [...(game.messages.get(id)?.whisper ?? [])];
  if (!same([named.names, audienceOf(named)], [card.names, whisper])) await storeCard(id, named);
}

/** Looks at the open cards that wait for somebody who has changed or, with `all`, at every one. */
export async function reviewOpenCards({ all = false } = {}): Promise<void> {
  for (let everyCard = all; everyCard || changedSinceReview.size; everyCard = false) {
    const changed = new Set(changedSinceReview);
    changedSinceReview.clear();
    // A card with an answer in the queue is left until that has been handled.
    const answered = queuedAnswers();
    for (const id of [...chatIndex.open].filter((each) => !answered.has(each))) {
      if (everyCard || exchangeAt(id)?.needs.some((need) => changed.has(answererOf(need)))) await review(id);
    }
  }
}
