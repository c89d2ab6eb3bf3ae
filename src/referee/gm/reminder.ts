import { newExchange, type Exchange } from "../../models/messages/exchange";
import { exchangeAt } from "../../models/messages";
import { activeRuleset, readStateIn } from "../../models/world";
import { derivedId } from "../../rules/state/ids";
import { uncheckedIntent } from "../../rules/engine/intent";
import { chatIndex } from "../shared/chat-index";
import { namesIn } from "../shared/describe";
import { storeCard } from "./store-card";
import { requireWriteLock } from "./write-lock";

/**
 * What awaits the GM, as a card. Its intent is that of its first button, and `notice` is a hash of all that it shows.
 */
function reminderCard(): Exchange | undefined {
  const state = readStateIn("");
  const reminder = activeRuleset().reminder?.(state);
  if (!reminder) return undefined;
  const action = reminder.lines.find((line) => line.type === "offer")?.intent.do ?? "none";
  const blank = newExchange({ requester: game.user.id, combat: "", intent: uncheckedIntent({ do: action }) });
  const card: Exchange = { ...blank, status: "done", titles: [reminder.title], trace: [...reminder.lines] };
  const names = namesIn(card, state);
  return {
    ...card,
    names,
    intent: uncheckedIntent({ do: action, notice: derivedId(JSON.stringify([reminder, names])) }),
  };
}

/** Keeps the ruleset's reminder on one card, at the foot of the log. It writes only when that has to change. */
export async function syncReminder(): Promise<void> {
  const card = reminderCard();
  const isCurrent = (id: string) =>
    !!card && id === chatIndex.posted.at(-1) && exchangeAt(id)?.intent.notice === card.intent.notice;
  const shown = [...chatIndex.reminders];
  for (const id of shown.filter((each) => !isCurrent(each))) {
    await requireWriteLock();
    await game.messages.get(id)?.delete();
  }
  if (card && !shown.some(isCurrent)) await storeCard(foundry.utils.randomID(), card);
}
