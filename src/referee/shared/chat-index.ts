import { declaredOf, isApplied, isOpen, type Exchange } from "../../models/exchange";
import { exchangeAt, exchangeIn, squadAt } from "../../models/messages";
import { historyOf, type History } from "../../rules/core/history";
import { lastCommitOrder } from "../../rules/core/moment";
import type { Id } from "../../rules/core/state";

/** An index of the chat log, kept on every client, so that nothing has to read the whole log after start-up. */
export const chatIndex = {
  /** The log is drawn before it is indexed. */
  built: false,
  /** The queue, oldest first. */
  requests: new Set<string>(),
  open: new Set<string>(),
  refused: new Set<string>(),
  unfinished: new Set<string>(),
  rewound: new Set<string>(),
  reminders: new Set<string>(),
  /** The squads' orders that may have lines left to play, oldest first. */
  runningOrders: new Set<string>(),
  /** The cards of each squad's order, in the order of play. */
  squads: new Map<string, Set<string>>(),
  /** The cards of each character's attacks, in the order of posting. */
  attacks: new Map<Id, string[]>(),
  /** Every card, deleted ones too, in the order of posting. */
  posted: new Array<string>(),
};

/** Every commit, in order. A card that was answered or corrected appears again, and only its latest counts. */
const commits: { order: number; id: string }[] = [];

function keepIf(set: Set<string>, id: string, belongs: boolean): void {
  if (belongs) set.add(id);
  else set.delete(id);
}

function index(message: ChatMessage.Implementation, present: boolean): void {
  const id = message.id ?? "";
  const exchange = present ? exchangeIn(message) : undefined;
  keepIf(chatIndex.requests, id, present && message.type === "request");
  keepIf(chatIndex.open, id, !!exchange && isOpen(exchange));
  keepIf(chatIndex.refused, id, exchange?.status === "refused");
  keepIf(chatIndex.unfinished, id, exchange?.status === "committing" || exchange?.status === "undoing");
  keepIf(chatIndex.rewound, id, exchange?.status === "undone" && exchange.rewound);
  keepIf(chatIndex.reminders, id, !!exchange?.intent.notice);
  keepIf(chatIndex.runningOrders, id, present && !!squadAt(id)?.running);
  if (exchange?.squad) chatIndex.squads.set(exchange.squad, new Set(chatIndex.squads.get(exchange.squad)).add(id));
  if (!exchange?.order) return;
  const order = lastCommitOrder(exchange);
  let at = commits.length;
  while ((commits[at - 1]?.order ?? 0) > order) at--;
  for (let same = at - 1; commits[same]?.order === order; same--) if (commits[same]?.id === id) return;
  commits.splice(at, 0, { order, id });
}

function indexNew(message: ChatMessage.Implementation): void {
  const [id, intent] = [message.id ?? "", exchangeIn(message)?.intent];
  if (intent) chatIndex.posted.push(id);
  if (intent?.do === "attack" && intent.by)
    chatIndex.attacks.set(intent.by, [...(chatIndex.attacks.get(intent.by) ?? []), id]);
  index(message, true);
}

/** The last order that this tab gave out. Its card may still be on its way. */
let lastGiven = 0;

/** Never repeats, even after the log is cleared, because documents remember the commits that they have had. */
export const nextCommitOrder = () =>
  (lastGiven = Math.max(Date.now(), lastGiven + 1, (commits.at(-1)?.order ?? 0) + 1));

/** The applied exchanges that have changed after a given commit, from the latest commit back. */
export function* appliedExchanges(after = 0) {
  for (let at = commits.length - 1; (commits[at]?.order ?? 0) > after; at--) {
    const { id, order } = commits[at] ?? { id: "", order: 0 };
    const exchange = exchangeAt(id);
    if (exchange && isApplied(exchange) && lastCommitOrder(exchange) === order) yield { id, exchange, order };
  }
}

/** An exchange, and what has happened since it was declared. Those in `undone` count as undone already. */
export function historyOfCard(card: string, exchange: Exchange, undone: ReadonlySet<string> = new Set()): History {
  const since = [...appliedExchanges(exchange.order)].flatMap((each) =>
    each.id === card || undone.has(each.id) ? [] : declaredOf(each.id, each.exchange),
  );
  return historyOf(declaredOf(card, exchange), since, (id) => {
    const found = id === card ? exchange : exchangeAt(id);
    return found && (isApplied(found) && !undone.has(id) ? found : null);
  });
}

/** Call at `ready`. */
export function buildChatIndex(): void {
  for (const message of game.messages.contents.toSorted((a, b) => a.timestamp - b.timestamp)) indexNew(message);
  chatIndex.built = true;
  Hooks.on("createChatMessage", indexNew);
  Hooks.on("updateChatMessage", (message) => index(message, true));
  Hooks.on("deleteChatMessage", (message) => index(message, false));
}
