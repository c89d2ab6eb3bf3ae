import { newExchange, type Exchange } from "../../models/exchange";
import { exchangeAt } from "../../models/messages";
import { activeRuleset, readStateIn } from "../../models/world";
import { derivedId } from "../../rules/core/ids";
import { uncheckedIntent } from "../../rules/core/intent";
import { chatIndex } from "../shared/chat-index";
import { namesIn } from "../shared/describe";
import { storeCard } from "./store-card";
import { requireWriteLock } from "./write-lock";

/** What awaits the GM, as a card. Its intent is that of its first button, and `notice` digests all that it shows. */
function reminderCard(): Exchange | undefined {
  const state = readStateIn("");
  const notice = activeRuleset().reminder?.(state);
  if (!notice) return undefined;
  const action = notice.lines.find((line) => line.type === "offer")?.intent.do ?? "none";
  const blank = newExchange({ requester: game.user.id, combat: "", intent: uncheckedIntent({ do: action }) });
  const card: Exchange = { ...blank, status: "done", titles: [notice.title], trace: [...notice.lines] };
  const names = namesIn(card, state);
  return {
    ...card,
    names,
    intent: uncheckedIntent({ do: action, notice: derivedId(JSON.stringify([notice, names])) }),
  };
}

/** Keeps the ruleset's notice on one card, below all the others. It writes only if that is no longer so. */
export async function syncReminder(): Promise<void> {
  const card = reminderCard();
  const stands = (id: string) =>
    !!card && id === chatIndex.posted.at(-1) && exchangeAt(id)?.intent.notice === card.intent.notice;
  const shown = [...chatIndex.reminders];
  for (const id of shown.filter((each) => !stands(each))) {
    await requireWriteLock();
    await game.messages.get(id)?.delete();
  }
  if (card && !shown.some(stands)) await storeCard(foundry.utils.randomID(), card);
}
