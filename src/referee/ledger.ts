import { exchangeAt, exchangeIn, type Posted } from "../models/messages";
import { onHook } from "../platform/documents";
import { historyOf, type History } from "../rules/core/history";
import { lastOrderOf } from "../rules/core/moment";
import { declaredOf, isOpen, stands, type Exchange } from "../models/exchange";

/** An index of the chat log, kept on every client, so that nothing has to read the whole log after start-up. */
export const ledger = {
  /** The queue, oldest first. */
  requests: new Set<string>(),
  open: new Set<string>(),
  refused: new Set<string>(),
  unfinished: new Set<string>(),
  rewound: new Set<string>(),
  notices: new Set<string>(),
  /** Every card, deleted ones too, in the order of posting. */
  posted: new Array<string>(),
};

/** Every commit, in order. A card that was answered or corrected appears again, and only its latest counts. */
const commits: { order: number; id: string }[] = [];

function keepIf(set: Set<string>, id: string, belongs: boolean): void {
  if (belongs) set.add(id);
  else set.delete(id);
}

function index(message: Posted, present: boolean): void {
  const id = message.id ?? "";
  const exchange = present ? exchangeIn(message) : undefined;
  keepIf(ledger.requests, id, present && message.type === "request");
  keepIf(ledger.open, id, !!exchange && isOpen(exchange));
  keepIf(ledger.refused, id, exchange?.status === "refused");
  keepIf(ledger.unfinished, id, exchange?.status === "committing" || exchange?.status === "undoing");
  keepIf(ledger.rewound, id, exchange?.status === "undone" && exchange.rewound);
  keepIf(ledger.notices, id, !!exchange?.intent.notice);
  if (!exchange?.order) return;
  const order = lastOrderOf(exchange);
  let at = commits.length;
  while ((commits[at - 1]?.order ?? 0) > order) at--;
  for (let same = at - 1; commits[same]?.order === order; same--) if (commits[same]?.id === id) return;
  commits.splice(at, 0, { order, id });
}

function indexNew(message: Posted): void {
  if (exchangeIn(message)) ledger.posted.push(message.id ?? "");
  index(message, true);
}

/** Never repeats, even after the log is cleared, because documents remember the commits that they have had. */
export const nextOrder = () => Math.max(Date.now(), (commits.at(-1)?.order ?? 0) + 1);

/** The exchanges that stand and have changed after a given order, from the latest commit back. */
export function* standingExchanges(after = 0) {
  for (let at = commits.length - 1; (commits[at]?.order ?? 0) > after; at--) {
    const { id, order } = commits[at] ?? { id: "", order: 0 };
    const exchange = exchangeAt(id);
    if (exchange && stands(exchange) && lastOrderOf(exchange) === order) yield { id, exchange, order };
  }
}

/** An exchange, and what has happened since it was declared. */
export function historyOfCard(card: string, exchange: Exchange): History {
  const since = [...standingExchanges(exchange.order)].flatMap((each) =>
    each.id === card ? [] : declaredOf(each.id, each.exchange),
  );
  return historyOf(declaredOf(card, exchange), since, (id) => {
    const found = id === card ? exchange : exchangeAt(id);
    return found && (stands(found) ? found : null);
  });
}

/** Call at `ready`. */
export function openLedger(): void {
  for (const message of game.messages.contents.toSorted((a, b) => a.timestamp - b.timestamp)) indexNew(message);
  onHook("createChatMessage", indexNew);
  onHook("updateChatMessage", (message: Posted) => index(message, true));
  onHook("deleteChatMessage", (message: Posted) => index(message, false));
}
